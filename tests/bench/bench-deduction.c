/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How many random Expert layouts need no guess, and what dealing and hints cost at the largest
 * size. Times are CPU times. */

#include <time.h>

#include "mm-hint-finder.h"
#include "mm-layout-generator.h"
#include "mm-metrics.h"
#include "mm-solvability-check.h"

#define N_EXPERT_LAYOUTS 20000

static double
get_cpu_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static void
survey_expert_layouts (void)
{
  MmBoardSize size = mm_level_find ("expert")->size;
  g_autoptr (MmSolvabilityCheck) check = mm_solvability_check_new (size);
  int by_grade[MM_GRADE_HARD + 1] = { 0 };
  int passed = 0;
  double bbbv = 0;

  for (int i = 0; i < N_EXPERT_LAYOUTS; i++)
    {
      g_autoptr (MmLayout) layout = NULL;
      MmRandom random;

      mm_random_init (&random, 1, i);
      layout = mm_layout_new_random (size, MM_RULE_OPENING, (MmCell){ 15, 8 }, &random);
      mm_solvability_check_begin (check, layout);
      if (mm_solvability_check_finish (check, MM_GRADE_HARD, NULL, NULL) &&
          mm_solvability_check_count_remaining (check) == 0)
        {
          passed++;
          by_grade[check->grade]++;
          bbbv += mm_metrics_measure (layout).bbbv;
        }
    }

  g_print ("expert-no-guess-percent: %.2f\n", 100.0 * passed / N_EXPERT_LAYOUTS);
  g_print ("expert-easy-percent: %.2f\n", 100.0 * by_grade[MM_GRADE_EASY] / N_EXPERT_LAYOUTS);
  g_print ("expert-medium-percent: %.2f\n", 100.0 * by_grade[MM_GRADE_MEDIUM] / N_EXPERT_LAYOUTS);
  g_print ("expert-hard-percent: %.2f\n", 100.0 * by_grade[MM_GRADE_HARD] / N_EXPERT_LAYOUTS);
  g_print ("expert-no-guess-mean-3bv: %.1f\n", bbbv / passed);
}

/* Times a hint where the deductions up to @limit have run out, with every mine found flagged. */
static void
time_hint (const char *name, const MmLayout *layout, MmGrade limit)
{
  MmBoardSize size = layout->size;
  g_autoptr (MmSolvabilityCheck) check = mm_solvability_check_new (size);
  g_autoptr (MmPosition) position = mm_position_new (size.width, size.height, size.mines);
  g_autofree guint8 *flags = g_malloc (mm_position_get_size (position));
  MmHint *hint;
  double started;

  mm_solvability_check_begin (check, layout);
  mm_solvability_check_finish (check, limit, NULL, NULL);
  for (int index = 0; index < mm_position_get_size (position); index++)
    {
      MmCell cell = { index % size.width, index / size.width };
      MmDeductionState state =
          check->grid->cells[mm_deduction_grid_get_place (check->grid, cell)].state;

      flags[index] = state == MM_DEDUCTION_MINE;
      if (state == MM_DEDUCTION_OPEN)
        position->cells[index] = layout->cells[index];
    }

  started = get_cpu_ms ();
  hint = mm_hint_find (position, flags, layout->start, NULL, NULL);
  g_print ("1000x1000-%s-ms: %.0f\n", name, get_cpu_ms () - started);
  mm_hint_free (hint);
}

int
main (void)
{
  MmLayoutGeneratorRequest request = { { 1000, 1000, 160000 },
                                       MM_RULE_OPENING,
                                       .start = { 500, 500 } };
  g_autoptr (MmLayout) layout = NULL;
  MmRandom random;
  double started;

  survey_expert_layouts ();

  mm_random_init (&random, 1, 0);
  layout = mm_layout_generate (&request, &random, NULL, NULL);
  time_hint ("medium-hint", layout, MM_GRADE_EASY);
  time_hint ("hard-hint", layout, MM_GRADE_MEDIUM);
  time_hint ("guess-hint", layout, MM_GRADE_HARD);

  request.rule = MM_RULE_NO_GUESS;
  request.size.mines = 200000;
  started = get_cpu_ms ();
  mm_layout_unref (mm_layout_generate (&request, &random, NULL, NULL));
  g_print ("1000x1000-200000-deal-ms: %.0f\n", get_cpu_ms () - started);
  return 0;
}
