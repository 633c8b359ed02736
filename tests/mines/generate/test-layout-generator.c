/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-deducer.h"
#include "mm-layout-generator.h"
#include "mm-odds.h"

static MmLayout *
generate (MmBoardSize size, MmGrade grade, MmCell start, guint seed, GError **error)
{
  MmLayoutGeneratorRequest request = { size, MM_RULE_NO_GUESS, grade, start };
  MmRandom random;

  mm_random_init (&random, seed, 0);
  return mm_layout_generate (&request, &random, NULL, error);
}

/* Marks in @safe the cells that @limit proves safe. The hard grade is left to the odds, which share
 * no code with the deducer. */
static void
find_safe_cells (const MmPosition *position, MmGrade limit, guint8 *safe)
{
  g_autoptr (MmOdds) odds = mm_odds_new ();
  g_autoptr (MmDeductionGrid) grid = mm_deduction_grid_new_for_position (position);
  g_autoptr (MmDeducer) deducer = mm_deducer_new (grid);

  if (limit == MM_GRADE_HARD)
    {
      g_assert_true (mm_odds_compute (odds, position, NULL, NULL));
      for (int cell = 0; cell < mm_position_get_size (position); cell++)
        safe[cell] = mm_odds_get (odds, cell) == 0;
      return;
    }

  while (mm_deducer_step (deducer, limit) != MM_GRADE_NONE)
    continue;
  for (int place; (place = mm_deduction_grid_dequeue (grid, MM_GRADE_NONE)) != 0;)
    safe[mm_deduction_grid_get_index (grid, place)] = TRUE;
}

/* Plays from positions alone, with no sight of the layout. */
static gboolean
can_be_cleared (const MmLayout *layout, MmGrade limit)
{
  MmBoardSize size = layout->size;
  g_autoptr (MmPosition) position = mm_position_new (size.width, size.height, size.mines);
  g_autofree guint8 *safe = g_malloc0 (mm_position_get_size (position));
  int remaining = mm_position_get_size (position) - size.mines;
  int before;

  safe[layout->start.y * size.width + layout->start.x] = TRUE;
  do
    {
      before = remaining;
      for (int cell = 0; cell < mm_position_get_size (position); cell++)
        if (safe[cell] && !mm_position_is_open (position, cell))
          {
            g_assert_cmpint (layout->cells[cell], !=, MM_LAYOUT_MINE);
            position->cells[cell] = layout->cells[cell];
            remaining--;
          }
      find_safe_cells (position, limit, safe);
    }
  while (remaining < before);

  return remaining == 0;
}

static void
test_needs_no_guess (void)
{
  static const MmBoardSize sizes[] = {
    { 2, 2, 0 },     { 2, 2, 3 },     { 9, 9, 10 },    { 9, 9, 60 },
    { 9, 9, 72 },    { 2, 40, 20 },   { 30, 16, 99 },  { 30, 16, 170 },
    { 30, 16, 200 }, { 30, 16, 400 }, { 50, 50, 600 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (guint seed = 0; seed < 3; seed++)
      {
        MmCell start = { (int) seed * (sizes[i].width - 1) / 2, (int) seed / 2 };
        g_autoptr (MmLayout) layout = generate (sizes[i], MM_GRADE_NONE, start, seed, NULL);

        g_assert_true (mm_board_size_equal (layout->size, sizes[i]));
        g_assert_true (mm_cell_equal (layout->start, start));
        g_assert_true (can_be_cleared (layout, MM_GRADE_HARD));
        if (sizes[i].width > 2)
          g_assert_cmpint (mm_layout_get (layout, start), ==, 0);
      }
}

static void
test_grade_is_hardest_needed (void)
{
  static const MmBoardSize sizes[] = { { 9, 9, 10 }, { 30, 16, 99 }, { 20, 16, 120 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (MmGrade grade = MM_GRADE_EASY; grade <= MM_GRADE_HARD; grade++)
      for (guint seed = 0; seed < 3; seed++)
        {
          g_autoptr (MmLayout) layout = generate (sizes[i], grade, (MmCell){ 4, 4 }, seed, NULL);

          g_assert_true (can_be_cleared (layout, grade));
          g_assert_true (grade == MM_GRADE_EASY || !can_be_cleared (layout, grade - 1));
        }
}

/* Being the first that passes, of layouts drawn evenly, is what makes the choice unbiased. */
static void
test_expert_is_first_that_passes (void)
{
  MmBoardSize size = mm_level_find ("expert")->size;
  MmCell start = { 15, 8 };

  for (guint seed = 0; seed < 15; seed++)
    {
      g_autoptr (MmLayout) generated = generate (size, MM_GRADE_NONE, start, seed, NULL);
      g_autoptr (MmLayout) drawn = NULL;
      MmRandom random;

      mm_random_init (&random, seed, 0);
      do
        {
          g_clear_pointer (&drawn, mm_layout_unref);
          drawn = mm_layout_new_random (size, MM_RULE_OPENING, start, &random);
        }
      while (!can_be_cleared (drawn, MM_GRADE_HARD));

      g_assert_cmphex (mm_layout_get_fingerprint (generated), ==,
                       mm_layout_get_fingerprint (drawn));
    }
}

static void
test_says_when_there_is_none (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (generate ((MmBoardSize){ 2, 2, 1 }, MM_GRADE_NONE, (MmCell){ 0, 0 }, 1, &error));
  g_assert_error (error, MM_LAYOUT_GENERATOR_ERROR, MM_LAYOUT_GENERATOR_ERROR_NOT_FOUND);
}

static void
test_can_be_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  MmLayoutGeneratorRequest request = { { 30, 16, 99 }, MM_RULE_NO_GUESS };
  MmRandom random;

  mm_random_init (&random, 1, 0);
  g_cancellable_cancel (cancellable);
  g_assert_null (mm_layout_generate (&request, &random, &(MmProgress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout-generator/needs-no-guess", test_needs_no_guess);
  g_test_add_func ("/layout-generator/grade-is-the-hardest-needed", test_grade_is_hardest_needed);
  g_test_add_func ("/layout-generator/expert-is-the-first-that-passes",
                   test_expert_is_first_that_passes);
  g_test_add_func ("/layout-generator/says-when-there-is-none", test_says_when_there_is_none);
  g_test_add_func ("/layout-generator/can-be-cancelled", test_can_be_cancelled);
  return g_test_run ();
}
