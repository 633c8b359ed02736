/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This file plays the advisor's moves on a layout, of which the advisor sees only the position. The
 * order in which safe cells are revealed changes nothing, so the moves that follow from one number
 * are made without asking the advisor, and each turn plays every certain cell. */

#include "mm-autoplay.h"

#include <math.h>

#include "mm-guess-judge.h"
#include "mm-layout-generator.h"
#include "mm-parallel.h"
#include "mm-solvability-check.h"

/* How far from the corner a first click that is promised an opening does best. */
#define OPENING_INSET 3

typedef struct
{
  MmBoardSize size;
  MmRule rule;
  MmGuessRule guesses;
  guint64 seed;
  MmAdvisor **advisors; /* by worker */
  int wins;
} Series;

/* Copies to @position the numbers and mines that @grid has found since the last turn. */
static void
update_position (MmPosition *position, const MmDeductionGrid *grid, const MmLayout *layout)
{
  for (int y = 0, i = 0; y < position->height; y++)
    for (int x = 0; x < position->width; x++, i++)
      if (grid->cells[mm_deduction_grid_get_place (grid, (MmCell){ x, y })].state !=
          MM_DEDUCTION_UNKNOWN)
        position->cells[i] =
            layout->cells[i] == MM_LAYOUT_MINE ? MM_POSITION_MINE : layout->cells[i];
}

/* Lets the guessing rule judge a move on @cell, and moves the mines of @grid as it says. */
static void
apply_rule (MmDeductionGrid *grid, MmGuess *guess, int cell)
{
  int width = guess->position->width;

  guess->cells[0] = (MmCell){ cell % width, cell / width };
  guess->n_cells = 1;
  mm_guess_judge (guess, NULL, NULL);
  if (guess->outcome == MM_GUESS_UNCHANGED)
    return;

  for (int i = 0; i < mm_position_get_size (guess->position); i++)
    {
      int place = mm_deduction_grid_get_place (grid, (MmCell){ i % width, i / width });

      if (grid->cells[place].example != (guess->layout->cells[i] == MM_LAYOUT_MINE))
        mm_deduction_grid_flip_example (grid, place);
    }
}

/* Plays the advisor's move and every cell that it is certain of. Returns FALSE if that loses. */
static gboolean
play_turn (MmDeductionGrid *grid, MmGuess *guess, MmAdvisor *advisor)
{
  const MmPosition *position = guess->position;
  MmAdvice advice;

  if (!mm_advisor_choose (advisor, position, &advice, NULL, NULL))
    g_return_val_if_reached (FALSE);

  apply_rule (grid, guess, advice.cell);
  for (int i = 0; i < mm_position_get_size (position); i++)
    if (position->cells[i] == MM_POSITION_COVERED)
      {
        double risk = i == advice.cell ? 0 : mm_odds_get (mm_advisor_get_odds (advisor), i);
        int place = mm_deduction_grid_get_place (
            grid, (MmCell){ i % position->width, i / position->width });

        if (risk > 0 && risk < 1)
          continue;
        if (grid->cells[place].example != (risk == 1))
          return FALSE;
        mm_deduction_grid_decide (grid, place, risk == 1);
      }

  return TRUE;
}

static gboolean
play_game (MmAdvisor *advisor,
           const MmLayout *layout,
           MmGuessRule rule,
           MmRandom random,
           MmAutoplayWatcher watcher,
           gpointer data)
{
  MmBoardSize size = layout->size;
  g_autoptr (MmSolvabilityCheck) check = mm_solvability_check_new (size);
  g_autoptr (MmGuess) guess = g_new (MmGuess, 1);

  *guess = (MmGuess){ .rule = rule,
                      .position = mm_position_new (size.width, size.height, size.mines),
                      .layout = mm_layout_with_start (layout, layout->start),
                      .random = random };

  mm_solvability_check_begin (check, layout);
  do
    {
      mm_solvability_check_advance (check, MM_GRADE_EASY);
      if (mm_solvability_check_count_remaining (check) == 0)
        return TRUE;

      update_position (guess->position, check->grid, guess->layout);
      if (watcher != NULL)
        watcher (guess->position, data);
    }
  while (play_turn (check->grid, guess, advisor));

  return FALSE;
}

gboolean
mm_autoplay_game (MmAdvisor *advisor,
                  const MmLayout *layout,
                  MmAutoplayWatcher watcher,
                  gpointer data)
{
  g_return_val_if_fail (mm_layout_has_start (layout), FALSE);

  return play_game (advisor, layout, MM_GUESSES_NORMAL, (MmRandom){ 0 }, watcher, data);
}

MmCell
mm_autoplay_get_start (MmBoardSize size, MmRule rule)
{
  MmCell start = { MIN (OPENING_INSET, (size.width - 1) / 3),
                   MIN (OPENING_INSET, (size.height - 1) / 3) };

  /* A corner is the likeliest to open by luck, and needs the least room for a promised opening. */
  if (rule == MM_RULE_SAFE || size.width * size.height - size.mines < 9)
    return (MmCell){ 0, 0 };

  return start;
}

MmLayout *
mm_autoplay_deal (MmBoardSize size,
                  MmRule rule,
                  guint64 seed,
                  guint index,
                  MmRandom *random,
                  GError **error)
{
  MmLayoutGeneratorRequest request = { size, rule, MM_GRADE_NONE,
                                       mm_autoplay_get_start (size, rule) };

  mm_random_init (random, seed, index);
  return mm_layout_generate (&request, random, NULL, error);
}

static gboolean
play_one_of_series (guint index, guint worker, gpointer data, GError **error)
{
  Series *series = data;
  g_autoptr (MmLayout) layout = NULL;
  MmRandom random;

  layout = mm_autoplay_deal (series->size, series->rule, series->seed, index, &random, error);
  if (layout == NULL)
    return FALSE;

  if (series->advisors[worker] == NULL)
    series->advisors[worker] = mm_advisor_new ();
  if (play_game (series->advisors[worker], layout, series->guesses, random, NULL, NULL))
    g_atomic_int_inc (&series->wins);

  return TRUE;
}

gboolean
mm_autoplay_run (MmBoardSize size,
                 MmRule rule,
                 MmGuessRule guesses,
                 guint64 seed,
                 guint n_games,
                 guint jobs,
                 guint *wins,
                 MmProgress *progress,
                 GError **error)
{
  g_autofree MmAdvisor **advisors = g_new0 (MmAdvisor *, jobs);
  Series series = { size, rule, guesses, seed, advisors };
  gboolean done = mm_parallel_for (n_games, jobs, play_one_of_series, &series, progress, error);

  for (guint i = 0; i < jobs; i++)
    g_clear_pointer (&advisors[i], mm_advisor_free);
  *wins = series.wins;

  return done;
}

double
mm_autoplay_get_margin (guint wins, guint n_games)
{
  double rate = (double) wins / n_games;
  double k = 1.96 * 1.96 / n_games;
  double centre = (rate + k / 2) / (1 + k);
  double half_width = sqrt (k * rate * (1 - rate) + k * k / 4) / (1 + k);

  return 100 * (fabs (centre - rate) + half_width);
}
