/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-deducer.h"
#include "mm-odds.h"
#include "mm-test-logic.h"

static MmDeductionState
get_state (const MmDeductionGrid *grid, int index)
{
  MmCell cell = { index % grid->size.width, index / grid->size.width };

  return grid->cells[mm_deduction_grid_get_place (grid, cell)].state;
}

static MmTestCertain
get_decided (const MmDeductionGrid *grid)
{
  MmTestCertain decided = { 0, 0 };

  for (int cell = 0; cell < grid->size.width * grid->size.height; cell++)
    if (get_state (grid, cell) == MM_DEDUCTION_SAFE)
      decided.safe |= MM_TEST_CELL (cell);
    else if (get_state (grid, cell) == MM_DEDUCTION_MINE)
      decided.mines |= MM_TEST_CELL (cell);

  return decided;
}

static void
test_find_all_matches_brute_force (void)
{
  for (guint seed = 0; seed < 1500; seed++)
    {
      g_autoptr (MmLayout) layout = NULL;
      g_autoptr (MmPosition) position = NULL;
      g_autoptr (MmDeductionGrid) grid = NULL;
      g_autoptr (MmDeducer) deducer = NULL;
      MmTestCertain expected;
      MmRandom random;

      mm_random_init (&random, seed, 0);
      position = mm_test_scatter_position (&random, &layout);
      grid = mm_deduction_grid_new_for_position (position);
      deducer = mm_deducer_new (grid);
      expected = mm_test_find_certain (position, MM_TEST_ALL_CELLS, TRUE);

      g_assert_true (mm_deducer_find_all (deducer, NULL, NULL));
      g_assert_true (mm_deducer_is_complete (deducer));
      g_assert_cmphex (get_decided (grid).safe, ==, expected.safe);
      g_assert_cmphex (get_decided (grid).mines, ==, expected.mines);
    }
}

static MmGrade
find_easiest_grade (const MmPosition *position)
{
  MmTestCertain by_grade[] = {
    [MM_GRADE_EASY] = mm_test_find_certain_by (position, 1),
    [MM_GRADE_MEDIUM] = mm_test_find_certain_by (position, 2),
    [MM_GRADE_HARD] = mm_test_find_certain (position, MM_TEST_ALL_CELLS, FALSE),
  };

  for (MmGrade grade = MM_GRADE_EASY; grade <= MM_GRADE_HARD; grade++)
    if ((by_grade[grade].safe | by_grade[grade].mines) != 0)
      return grade;

  return MM_GRADE_NONE;
}

static void
test_step_takes_easiest_grade (void)
{
  guint seen[MM_GRADE_HARD + 1] = { 0 };

  for (guint seed = 0; seed < 1000; seed++)
    {
      g_autoptr (MmLayout) layout = NULL;
      g_autoptr (MmPosition) position = NULL;
      g_autoptr (MmDeductionGrid) grid = NULL;
      g_autoptr (MmDeducer) deducer = NULL;
      MmGrade grade;
      MmRandom random;

      mm_random_init (&random, seed, 1);
      position = mm_test_scatter_position (&random, &layout);
      grid = mm_deduction_grid_new_for_position (position);
      deducer = mm_deducer_new (grid);
      grade = mm_deducer_step (deducer, MM_GRADE_MEDIUM);
      if (grade == MM_GRADE_NONE)
        {
          /* Against an example that does not fit, a hard step may miss cells. */
          for (int cell = 0; cell < mm_position_get_size (position); cell++)
            if (layout->cells[cell] == MM_LAYOUT_MINE)
              mm_deduction_grid_flip_example (
                  grid, mm_deduction_grid_get_place (
                            grid, (MmCell){ cell % position->width, cell / position->width }));
          grade = mm_deducer_step (deducer, MM_GRADE_HARD);
        }

      g_assert_cmpint (grade, ==, find_easiest_grade (position));
      seen[grade]++;
    }

  for (guint i = 0; i < G_N_ELEMENTS (seen); i++)
    g_assert_cmpuint (seen[i], >, 5);
}

/* Opens every cell found safe or, if there is none, the first that happens to be. */
static gboolean
open_more (MmDeductionGrid *grid, MmPosition *position, const MmLayout *layout)
{
  gboolean opened = FALSE;

  for (int lucky = 0; lucky < 2 && !opened; lucky++)
    for (int cell = 0; cell < mm_position_get_size (position) && !(lucky && opened); cell++)
      if (get_state (grid, cell) == (lucky ? MM_DEDUCTION_UNKNOWN : MM_DEDUCTION_SAFE) &&
          layout->cells[cell] != MM_LAYOUT_MINE)
        {
          MmCell address = { cell % position->width, cell / position->width };

          position->cells[cell] = layout->cells[cell];
          mm_deduction_grid_open (grid, mm_deduction_grid_get_place (grid, address),
                                  layout->cells[cell]);
          opened = TRUE;
        }

  return opened;
}

static void
assert_agrees_with_odds (const MmDeductionGrid *grid, const MmPosition *position, MmOdds *odds)
{
  g_assert_true (mm_odds_compute (odds, position, NULL, NULL));
  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    if (!mm_position_is_open (position, cell))
      {
        g_assert_cmpint (get_state (grid, cell) == MM_DEDUCTION_SAFE, ==,
                         mm_odds_get (odds, cell) == 0);
        g_assert_cmpint (get_state (grid, cell) == MM_DEDUCTION_MINE, ==,
                         mm_odds_get (odds, cell) == 1);
      }
}

static void
test_follows_whole_games (void)
{
  MmBoardSize size = { 30, 16, 120 };
  g_autoptr (MmOdds) odds = mm_odds_new ();

  for (guint seed = 0; seed < 20; seed++)
    {
      g_autoptr (MmPosition) position = mm_position_new (size.width, size.height, size.mines);
      g_autoptr (MmDeductionGrid) grid = mm_deduction_grid_new (size);
      g_autoptr (MmDeducer) deducer = mm_deducer_new (grid);
      g_autoptr (MmLayout) layout = NULL;
      MmRandom random;

      mm_random_init (&random, seed, 2);
      layout = mm_layout_new_random (size, MM_RULE_OPENING, (MmCell){ 0, 0 }, &random);
      while (open_more (grid, position, layout))
        {
          g_assert_true (mm_deducer_find_all (deducer, NULL, NULL));
          assert_agrees_with_odds (grid, position, odds);
        }

      g_assert_cmpint (grid->n_unknown, ==, 0);
    }
}

static void
test_reports_impossible_positions (void)
{
  static const struct
  {
    const char *rows;
    int mines;
  } cases[] = {
    { "4#/##", 3 }, { "1#/3#", 2 }, { "1#1", 2 }, { "10/00", 0 }, { "1##1", 1 }, { "#0#", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MmPosition) position = mm_test_sketch_position (cases[i].rows, cases[i].mines);
      g_autoptr (MmDeductionGrid) grid = mm_deduction_grid_new_for_position (position);
      g_autoptr (MmDeducer) deducer = mm_deducer_new (grid);
      g_autoptr (GError) error = NULL;

      g_assert_false (mm_deducer_find_all (deducer, NULL, &error));
      g_assert_error (error, MM_ODDS_ERROR, MM_ODDS_ERROR_IMPOSSIBLE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deducer/find-all-matches-brute-force", test_find_all_matches_brute_force);
  g_test_add_func ("/deducer/step-takes-the-easiest-grade", test_step_takes_easiest_grade);
  g_test_add_func ("/deducer/follows-whole-games", test_follows_whole_games);
  g_test_add_func ("/deducer/reports-impossible-positions", test_reports_impossible_positions);
  return g_test_run ();
}
