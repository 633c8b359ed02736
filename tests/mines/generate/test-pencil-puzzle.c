/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-odds.h"
#include "mm-pencil-puzzle.h"

/* The exact counter, which shares no code with the deducer, must find every cell certain. */
static void
test_a_puzzle_has_one_answer (void)
{
  MmOdds *odds = mm_odds_new ();
  MmRandom random;

  mm_random_init (&random, 1, 0);
  for (int round = 0; round < 18; round++)
    {
      g_autoptr (MmPencilPuzzle) puzzle = mm_pencil_puzzle_new (
          (MmBoardSize){ 8, 7, 6 + round }, MM_GRADE_EASY + round % 3, &random, NULL);
      int covered = 0;

      g_assert_true (mm_odds_compute (odds, puzzle->clues, NULL, NULL));
      for (int cell = 0; cell < 8 * 7; cell++)
        {
          g_assert_cmpfloat (mm_odds_get (odds, cell), ==,
                             puzzle->answer->cells[cell] == MM_LAYOUT_MINE);
          covered += !mm_position_is_open (puzzle->clues, cell);
        }
      g_assert_cmpint (covered, >, 6 + round);
    }

  mm_odds_free (odds);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pencil-puzzle/a-puzzle-has-one-answer", test_a_puzzle_has_one_answer);

  return g_test_run ();
}
