/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-daily-text.h"

/* 4 January 2027. */
#define MONDAY 739985

static void
add (GArray *entries, MmDay day, MmResult result, MmHistoryEntry entry)
{
  entry.day = day;
  entry.score.result = result;
  entry.score.time_ms = 1000 * (entries->len + 1);
  g_array_append_val (entries, entry);
}

static void
assert_shared (const MmDailyResults *results, MmDay day, const char *expected)
{
  g_autofree char *line = mm_daily_share (results, MM_HISTORY_MINES, day);

  g_assert_true (g_str_has_prefix (line, "Mines & Mazes · Daily Board · "));
  g_assert_cmpstr (strstr (line, "2027"), ==, expected);
}

static void
test_times_and_streaks (void)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));
  g_autoptr (MmDailyResults) results = NULL;
  MmHistoryEntry on_day = { .on_day = TRUE };

  add (entries, MONDAY, MM_RESULT_WON, on_day);
  add (entries, MONDAY, MM_RESULT_WON, on_day);
  add (entries, MONDAY + 2, MM_RESULT_LOST, on_day);
  add (entries, MONDAY + 2, MM_RESULT_WON, on_day);
  add (entries, MONDAY + 3, MM_RESULT_WON, (MmHistoryEntry){ .on_day = TRUE, .assisted = TRUE });
  add (entries, MONDAY + 1, MM_RESULT_WON, (MmHistoryEntry){ .on_day = FALSE });
  add (entries, MONDAY + 4, MM_RESULT_LOST, on_day);
  add (entries, MONDAY + 4, MM_RESULT_WON,
       (MmHistoryEntry){ .kind = MM_HISTORY_MAZE, .on_day = TRUE });
  results = mm_daily_results_new (entries, MM_HISTORY_MINES);

  assert_shared (results, MONDAY, "2027-01-04 · Cleared in 1.00\u00a0s · Streak: 1 day");
  assert_shared (results, MONDAY + 1, "2027-01-05 · Cleared in 6.00\u00a0s");
  assert_shared (results, MONDAY + 2, "2027-01-06 · Cleared at a later attempt · Streak: 1 day");
  assert_shared (results, MONDAY + 3,
                 "2027-01-07 · Cleared in 5.00\u00a0s, with help · Streak: 2 days");
  assert_shared (results, MONDAY + 4, "2027-01-08 · Tried, but not cleared");

  /* The streak stands while today can still be won, and ends the day after. */
  g_assert_cmpuint (mm_daily_results_get_streak (results, MONDAY + 4), ==, 2);
  g_assert_cmpuint (mm_daily_results_get_streak (results, MONDAY + 5), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/daily/times-and-streaks", test_times_and_streaks);

  return g_test_run ();
}
