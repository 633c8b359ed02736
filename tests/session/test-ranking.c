/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-ranking.h"

static const MmHistoryEntry small = { .kind = MM_HISTORY_MAZE, .size = { 25, 19 } };

static void
add_win (GArray *entries, guint32 time_ms, gboolean assisted, gboolean fogged)
{
  MmHistoryEntry entry = small;

  entry.score = (MmScore){ .result = MM_RESULT_WON, .time_ms = time_ms };
  entry.assisted = assisted;
  entry.fogged = fogged;
  g_array_append_val (entries, entry);
}

static void
assert_next_win (GArray *entries, guint32 time_ms, gboolean assisted, const char *expected)
{
  g_autofree char *text = NULL;

  add_win (entries, time_ms, assisted, FALSE);
  text = mm_ranking_describe_win (entries, &small, time_ms, assisted);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_wins_rank_among_unassisted_wins_of_their_kind (void)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));
  g_autofree char *none = mm_ranking_describe_best (entries, &small);
  g_autofree char *best = NULL;

  add_win (entries, 1000, FALSE, TRUE);
  assert_next_win (entries, 2000, TRUE, "The game was assisted, so it sets no best time.");
  assert_next_win (entries, 9000, FALSE, "Your first win of this kind, and your best yet.");
  assert_next_win (entries, 7500, FALSE, "Your best yet, by 1.50\u00a0s.");
  assert_next_win (entries, 8000, FALSE, "Number 2 of your 3 wins, 0.50\u00a0s behind your best.");
  assert_next_win (entries, 7500, FALSE, "Number 2 of your 4 wins, 0.00\u00a0s behind your best.");

  best = mm_ranking_describe_best (entries, &small);
  g_assert_cmpstr (none, ==, "No best time yet");
  g_assert_cmpstr (best, ==, "Best 7.50\u00a0s");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/ranking/wins-rank-among-unassisted-wins-of-their-kind",
                   test_wins_rank_among_unassisted_wins_of_their_kind);

  return g_test_run ();
}
