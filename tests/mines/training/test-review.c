/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-review.h"
#include "mm-test-mines.h"

/* A click in the bottom row opens two rows, which show a 1-2-1. */
#define BOARD "*...*/.*.*./...../....."

static void
play (MmGame *game, int wait_ms, MmMoveKind kind, int x, int y)
{
  mm_test_pass_time (wait_ms);
  mm_game_play (game, kind, (MmCell){ x, y });
}

static MmReview *
review_game (MmGame *game, const char *expected_kinds)
{
  MmReview *review = mm_review_new (mm_game_get_record (game), NULL, NULL);
  g_autoptr (GString) kinds = g_string_new (NULL);

  for (guint i = 0; i < review->items->len; i++)
    g_string_append_printf (kinds, "%s%s", i > 0 ? " " : "",
                            mm_review_kind_get_key (mm_review_get_item (review, i)->kind));
  g_assert_cmpstr (kinds->str, ==, expected_kinds);
  return review;
}

static void
test_lists_each_kind_of_fault (void)
{
  g_autoptr (MmGame) game = mm_test_game (BOARD);
  g_autoptr (MmReview) review = NULL;
  const MmReviewItem *item;

  play (game, 0, MM_MOVE_REVEAL, 2, 3);
  play (game, 100, MM_MOVE_CHORD, 2, 2);
  play (game, 100, MM_MOVE_CHORD, 2, 2);
  play (game, 100, MM_MOVE_MARK, 0, 1);
  play (game, 5000, MM_MOVE_REVEAL, 2, 1);
  play (game, 100, MM_MOVE_REVEAL, 0, 0);
  review = review_game (game, "wasted-clicks wrong-flag hesitation needless-guess");

  g_assert_cmpint (review->result, ==, MM_RESULT_LOST);
  g_assert_cmpuint (mm_review_get_item (review, 0)->n_clicks, ==, 2);
  g_assert_cmpint (mm_review_get_item (review, 1)->hint->kind, ==, MM_HINT_SAFE);

  item = mm_review_get_item (review, 2);
  g_assert_cmpuint (item->wait_ms, ==, 5000);
  g_assert_cmpint (item->hint->pattern, ==, MM_PATTERN_1_2_1);

  item = mm_review_get_item (review, 3);
  g_assert_true (item->lost);
  g_assert_cmpuint (item->time_ms, ==, 5400);
  g_assert_cmpfloat (item->risk, ==, 1);
}

static void
test_forced_guess_has_its_risk (void)
{
  g_autoptr (MmGame) game = mm_test_game ("*.../....");
  g_autoptr (MmReview) review = NULL;

  play (game, 0, MM_MOVE_REVEAL, 3, 0);
  play (game, 100, MM_MOVE_REVEAL, 0, 0);
  review = review_game (game, "forced-guess");

  g_assert_cmpfloat_with_epsilon (mm_review_get_item (review, 0)->risk, 0.5, 1e-12);
  g_assert_null (mm_review_get_item (review, 0)->hint);
}

static void
test_hunt_for_an_opening_is_no_fault (void)
{
  static const struct
  {
    int wait_ms;
    int x;
    const char *kinds;
  } cases[] = { { 200, 9, "" }, { 200, 10, "opening-hunt" }, { 4000, 9, "needless-guess" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      /* The first click opens a corner in which a cell is certainly safe. */
      g_autoptr (MmGame) game = mm_test_game (
          "..*.......*./............/............/*........*../............/.*..*...*...");

      play (game, 0, MM_MOVE_REVEAL, 0, 0);
      play (game, cases[i].wait_ms, MM_MOVE_REVEAL, cases[i].x, 0);
      mm_review_unref (review_game (game, cases[i].kinds));
    }
}

static void
test_random_games_get_true_hints (void)
{
  guint n_hints = 0;

  for (guint seed = 0; seed < 200; seed++)
    {
      g_autoptr (MmLayout) layout = NULL;
      g_autoptr (MmGame) game = NULL;
      g_autoptr (MmReview) review = NULL;
      MmRandom random;

      mm_random_init (&random, seed, 0);
      layout = mm_test_random_layout (&random, 8);
      game = mm_test_use_time (mm_game_new_for_layout (layout));
      mm_test_play_randomly (game, &random, 100);
      review = mm_review_new (mm_game_get_record (game), NULL, NULL);
      for (guint i = 0; i < review->items->len; i++)
        {
          const MmHint *hint = mm_review_get_item (review, i)->hint;

          n_hints += hint != NULL;
          if (hint != NULL)
            g_assert_cmpint (mm_layout_has_mine (layout, hint->cell), ==,
                             hint->kind == MM_HINT_MINE);
        }
    }

  g_assert_cmpuint (n_hints, >, 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/lists-each-kind-of-fault", test_lists_each_kind_of_fault);
  g_test_add_func ("/review/forced-guess-has-its-risk", test_forced_guess_has_its_risk);
  g_test_add_func ("/review/hunt-for-an-opening-is-no-fault", test_hunt_for_an_opening_is_no_fault);
  g_test_add_func ("/review/random-games-get-true-hints", test_random_games_get_true_hints);
  return g_test_run ();
}
