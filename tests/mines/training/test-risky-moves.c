/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-odds.h"
#include "mm-risky-moves.h"
#include "mm-test-mines.h"

/* The plain way: the exact odds of the whole position before the move. */
static gboolean
is_risky (MmBoard *board, const MmMove *move, MmOdds *odds, gboolean *had_safe_cell)
{
  g_autoptr (MmPosition) before = mm_board_get_position (board);
  int reach = move->kind == MM_MOVE_CHORD ? 1 : 0;
  gboolean safe_cell = FALSE;
  gboolean risked = FALSE;

  g_assert_true (mm_odds_compute (odds, before, NULL, NULL));
  mm_board_play (board, move);
  for (int index = 0; index < mm_position_get_size (before); index++)
    {
      MmCell cell = { index % before->width, index / before->width };
      MmTile tile = mm_board_get_tile (board, cell);

      if (mm_position_is_open (before, index))
        continue;

      if (mm_odds_get (odds, index) == 0)
        safe_cell = TRUE;
      else if (ABS (cell.x - move->cell.x) <= reach && ABS (cell.y - move->cell.y) <= reach)
        risked = risked || mm_tile_is_number (tile) || tile == MM_TILE_EXPLODED;
    }

  *had_safe_cell = safe_cell;
  return risked;
}

static guint
check_review (const MmRecord *record, MmOdds *odds)
{
  g_autoptr (GArray) guesses = mm_risky_moves_find (record, NULL, NULL);
  g_autoptr (MmBoard) board = mm_board_new_for_layout (record->layout);
  guint count = 0;
  guint n_needless = 0;
  gboolean had_safe_cell;

  for (guint i = 0; i < record->moves->len; i++)
    if (is_risky (board, mm_record_get_move (record, i), odds, &had_safe_cell))
      {
        g_assert_cmpuint (count, <, guesses->len);
        g_assert_cmpuint (g_array_index (guesses, MmRiskyMove, count).move, ==, i);
        g_assert_cmpuint (g_array_index (guesses, MmRiskyMove, count).time_ms, ==,
                          mm_record_get_move (record, i)->time_ms);
        if (g_array_index (guesses, MmRiskyMove, count).kind == MM_RISK_HUNT)
          g_assert_cmpuint (mm_record_get_move (record, i)->time_ms, <=, MM_HUNT_MS);
        else
          g_assert_cmpint (g_array_index (guesses, MmRiskyMove, count).kind, ==,
                           had_safe_cell ? MM_RISK_NEEDLESS : MM_RISK_FORCED);
        n_needless += g_array_index (guesses, MmRiskyMove, count).kind == MM_RISK_NEEDLESS;
        count++;
      }

  g_assert_cmpuint (guesses->len, ==, count);
  return n_needless;
}

static void
test_matches_the_odds (void)
{
  g_autoptr (MmOdds) odds = mm_odds_new ();
  guint n_guesses = 0;

  for (guint seed = 0; seed < 1000; seed++)
    {
      g_autoptr (MmLayout) layout = NULL;
      g_autoptr (MmGame) game = NULL;
      MmRandom random;

      mm_random_init (&random, seed, 0);
      layout = mm_test_random_layout (&random, 8);
      game = mm_test_use_time (mm_game_new_for_layout (layout));
      mm_test_play_randomly (game, &random, 150);
      n_guesses += check_review (mm_game_get_record (game), odds);
    }

  g_assert_cmpuint (n_guesses, >, 50);
}

static void
test_chord_on_a_lucky_flag (void)
{
  g_autoptr (MmGame) game = mm_test_game ("*...*..");
  g_autoptr (GArray) guesses = NULL;

  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 1, 0 });
  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 5, 0 });
  mm_game_play (game, MM_MOVE_MARK, (MmCell){ 0, 0 });
  mm_game_play (game, MM_MOVE_CHORD, (MmCell){ 1, 0 });
  guesses = mm_risky_moves_find (mm_game_get_record (game), NULL, NULL);

  g_assert_cmpuint (guesses->len, ==, 3);
  g_assert_cmpint (g_array_index (guesses, MmRiskyMove, 2).kind, ==, MM_RISK_NEEDLESS);
  g_assert_cmpuint (g_array_index (guesses, MmRiskyMove, 2).move, ==, 3);
  g_assert_cmpint (g_array_index (guesses, MmRiskyMove, 2).cell.x, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/risky-moves/matches-the-odds", test_matches_the_odds);
  g_test_add_func ("/risky-moves/lists-a-chord-on-a-lucky-flag", test_chord_on_a_lucky_flag);
  return g_test_run ();
}
