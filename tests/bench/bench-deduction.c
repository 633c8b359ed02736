/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How many random Expert layouts need no guess, and what dealing and hints cost at the largest
 * size. Times are CPU times, and each run has its own seed. */

#include "mm-bench.h"
#include "mm-hint-finder.h"
#include "mm-layout-generator.h"
#include "mm-metrics.h"
#include "mm-solvability-check.h"

#define RUNS 5
#define LAYOUTS_PER_RUN 4000

/* The time to deal the largest board depends greatly on the seed, so it gets more of them. */
#define DEALS 9

typedef struct
{
  int n_passed;
  int by_grade[MM_GRADE_HARD + 1];
  double bbbv; /* the sum over those that passed */
} Survey;

static Survey
survey_expert_layouts (guint64 seed)
{
  MmBoardSize size = mm_level_find ("expert")->size;
  g_autoptr (MmSolvabilityCheck) check = mm_solvability_check_new (size);
  Survey survey = { 0 };

  for (int i = 0; i < LAYOUTS_PER_RUN; i++)
    {
      g_autoptr (MmLayout) layout = NULL;
      MmRandom random;

      mm_random_init (&random, seed, i);
      layout = mm_layout_new_random (size, MM_RULE_OPENING, (MmCell){ 15, 8 }, &random);
      mm_solvability_check_begin (check, layout);
      if (mm_solvability_check_finish (check, MM_GRADE_HARD, NULL, NULL) &&
          mm_solvability_check_count_remaining (check) == 0)
        {
          survey.n_passed++;
          survey.by_grade[check->grade]++;
          survey.bbbv += mm_metrics_measure (layout).bbbv;
        }
    }

  return survey;
}

static void
measure_expert_layouts (void)
{
  double passed[RUNS];
  double by_grade[MM_GRADE_HARD + 1][RUNS];
  double bbbv[RUNS];

  for (int run = 0; run < RUNS; run++)
    {
      Survey survey = survey_expert_layouts (1 + run);

      passed[run] = 100.0 * survey.n_passed / LAYOUTS_PER_RUN;
      for (MmGrade grade = MM_GRADE_EASY; grade <= MM_GRADE_HARD; grade++)
        by_grade[grade][run] = 100.0 * survey.by_grade[grade] / LAYOUTS_PER_RUN;
      bbbv[run] = survey.bbbv / survey.n_passed;
    }

  mm_bench_report (passed, RUNS, "expert-no-guess-percent");
  mm_bench_report (by_grade[MM_GRADE_EASY], RUNS, "expert-easy-percent");
  mm_bench_report (by_grade[MM_GRADE_MEDIUM], RUNS, "expert-medium-percent");
  mm_bench_report (by_grade[MM_GRADE_HARD], RUNS, "expert-hard-percent");
  mm_bench_report (bbbv, RUNS, "expert-no-guess-mean-3bv");
}

/* Deals the board of 1,000 × 1,000 that `mines new` deals for @seed. */
static MmLayout *
deal_largest (int mines, MmRule rule, guint64 seed)
{
  MmLayoutGeneratorRequest request = { { 1000, 1000, mines }, rule, .start = { 500, 500 } };
  g_autoptr (GError) error = NULL;
  MmLayout *layout;
  MmRandom random;

  mm_random_init (&random, seed, 0);
  layout = mm_layout_generate (&request, &random, NULL, &error);
  g_assert_no_error (error);

  return layout;
}

/* Times a hint where the deductions up to @limit have run out, with every mine found flagged. */
static double
time_hint (const MmLayout *layout, MmGrade limit)
{
  MmBoardSize size = layout->size;
  g_autoptr (MmSolvabilityCheck) check = mm_solvability_check_new (size);
  g_autoptr (MmPosition) position = mm_position_new (size.width, size.height, size.mines);
  g_autofree guint8 *flags = g_malloc (mm_position_get_size (position));
  MmHint *hint;
  double time;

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

  time = mm_bench_get_cpu_ms ();
  hint = mm_hint_find (position, flags, layout->start, NULL, NULL);
  time = mm_bench_get_cpu_ms () - time;
  mm_hint_free (hint);

  return time;
}

static void
measure_hints (void)
{
  double times[MM_GRADE_HARD + 1][RUNS];

  for (int run = 0; run < RUNS; run++)
    {
      g_autoptr (MmLayout) layout = deal_largest (160000, MM_RULE_OPENING, 1 + run);

      for (MmGrade limit = MM_GRADE_EASY; limit <= MM_GRADE_HARD; limit++)
        times[limit][run] = time_hint (layout, limit);
    }

  mm_bench_report (times[MM_GRADE_EASY], RUNS, "1000x1000-medium-hint-ms");
  mm_bench_report (times[MM_GRADE_MEDIUM], RUNS, "1000x1000-hard-hint-ms");
  mm_bench_report (times[MM_GRADE_HARD], RUNS, "1000x1000-guess-hint-ms");
}

static void
measure_deals (void)
{
  double times[DEALS];

  for (int i = 0; i < DEALS; i++)
    {
      double start = mm_bench_get_cpu_ms ();

      mm_layout_unref (deal_largest (200000, MM_RULE_NO_GUESS, 1 + i));
      times[i] = mm_bench_get_cpu_ms () - start;
    }

  mm_bench_report (times, DEALS, "1000x1000-200000-deal-ms");
}

int
main (void)
{
  measure_expert_layouts ();
  measure_hints ();
  measure_deals ();

  return 0;
}
