/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-rating.h"
#include "mm-test-mines.h"

static const MmBoardSize expert = { 30, 16, 99 };

static void
assert_rating (MmRating rating, const MmScore *score, MmBoardSize size, const char *expected)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  g_assert_cmpstr (mm_rating_write (rating, score, size, buffer), ==, expected);
}

static void
test_formulas (void)
{
  MmScore score = { .time_ms = 10000,
                    .bbbv = 160,
                    .solved_bbbv = 40,
                    .left = 30,
                    .right = 14,
                    .chord = 20,
                    .effective = 50,
                    .travel = 65 };

  assert_rating (MM_RATING_IOE, &score, expert, "0.6250");
  assert_rating (MM_RATING_THROUGHPUT, &score, expert, "0.8000");
  assert_rating (MM_RATING_CORRECTNESS, &score, expert, "0.7812");
  assert_rating (MM_RATING_RQP, &score, expert, "2.7500");
  assert_rating (MM_RATING_PATH, &score, expert, "32.5");
  assert_rating (MM_RATING_STNB, &score, expert, "173.5878");
  assert_rating (MM_RATING_STNB, &score, (MmBoardSize){ 16, 16, 40 }, "64.6465");
  assert_rating (MM_RATING_STNB, &score, (MmBoardSize){ 8, 8, 10 }, "14.3659");
  assert_rating (MM_RATING_STNB, &score, (MmBoardSize){ 9, 9, 10 }, "");
}

static void
test_what_is_unknown_is_left_out (void)
{
  MmScore instant_and_old = { .bbbv = 1, .solved_bbbv = 1, .left = 1 };

  assert_rating (MM_RATING_IOE, &instant_and_old, expert, "1.0000");
  for (MmRating rating = MM_RATING_THROUGHPUT; rating < MM_N_RATINGS; rating++)
    assert_rating (rating, &instant_and_old, expert, "");
}

static void
test_score_of_a_moment (void)
{
  g_autoptr (MmGame) game = mm_test_game ("*...*/...../...../*...*");
  const MmRecord *record = mm_game_get_record (game);
  g_autoptr (MmBoard) earlier = NULL;
  MmScore score;

  mm_game_feed_mouse (game, MM_MOUSE_LEFT_PRESS, 1.5, 0.5);
  mm_game_feed_mouse (game, MM_MOUSE_LEFT_RELEASE, 1.5, 0.5);
  mm_test_pass_time (100);
  mm_game_feed_mouse (game, MM_MOUSE_MOTION, 3, 2.5);
  mm_game_play (game, MM_MOVE_MARK, (MmCell){ 1, 0 });
  mm_test_pass_time (100);
  mm_game_play (game, MM_MOVE_MARK, (MmCell){ 0, 0 });

  earlier = mm_record_create_board (record, 2);
  score = mm_metrics_score_until (record, earlier, 150);
  g_assert_false (mm_score_used_flags (&score));
  assert_rating (MM_RATING_CORRECTNESS, &score, expert, "0.5000");
  assert_rating (MM_RATING_PATH, &score, expert, "40.0");

  score = mm_metrics_score (record, NULL);
  g_assert_true (mm_score_used_flags (&score));
  g_assert_cmpint (score.effective, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rating/formulas", test_formulas);
  g_test_add_func ("/rating/unknown", test_what_is_unknown_is_left_out);
  g_test_add_func ("/rating/moment", test_score_of_a_moment);

  return g_test_run ();
}
