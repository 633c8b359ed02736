/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-history-top.h"

static void
assert_top (const GArray *entries, MmTopOrder order, MmFlagUse flags, const char *expected)
{
  g_autoptr (GArray) top = mm_history_list_top (entries, &(MmHistoryEntry){ 0 }, order, flags);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < top->len; i++)
    g_string_append (names, g_array_index (top, MmHistoryEntry, i).name);

  g_assert_cmpstr (names->str, ==, expected);
}

/* Each game takes longer than the one before, but clears more for its time. */
static void
test_orders_and_flags (void)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));

  for (int i = 1; i <= 15; i++)
    {
      MmHistoryEntry entry = {
        .score = { .result = i == 1 ? MM_RESULT_LOST : MM_RESULT_WON,
                   .time_ms = 1000 * i,
                   .solved_bbbv = i * i,
                   .left = i * i,
                   .right = 0,
                   .effective = 1,
                   .marks = i % 2 },
        .assisted = i == 2,
        .rule = i == 3 ? MM_RULE_STRICT : MM_RULE_SAFE,
        .name = { (char) ('a' + i - 1) },
      };

      g_array_append_val (entries, entry);
    }

  assert_top (entries, MM_TOP_BY_TIME, MM_FLAGS_EITHER, "defghijklm");
  assert_top (entries, MM_TOP_BY_SPEED, MM_FLAGS_EITHER, "onmlkjihgf");
  assert_top (entries, MM_TOP_BY_SPEED, MM_FLAGS_USED, "omkige");
  assert_top (entries, MM_TOP_BY_EFFICIENCY, MM_FLAGS_UNUSED, "dfhjln");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/history-top/orders-and-flags", test_orders_and_flags);

  return g_test_run ();
}
