/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The patterns without a shape are common, so they are taken from real games. A game is played by
 * single numbers for as long as they suffice, and goes on by a lucky click when they do not. */

#include "mm-drill-private.h"

#include "mm-explainer.h"

#define N_MINES 17 /* the density of Expert */

typedef struct
{
  MmDrill *drill;
  MmLayout *layout;
  MmDeductionGrid *grid;
  int n_open;
} Game;

static void
open_place (Game *self, int place)
{
  mm_deduction_grid_open (self->grid, place,
                          self->layout->cells[mm_deduction_grid_get_index (self->grid, place)]);
  self->n_open++;
}

typedef enum
{
  OPEN_ROUND_ZEROS,
  OPEN_SAFE_CELLS,
  FLAG_MINES,
} Step;

/* Takes @step at each number in turn, and returns whether anything changed. */
static gboolean
take_step (Game *self, Step step)
{
  MmDeductionGrid *grid = self->grid;
  int n_unknown = grid->n_unknown;

  for (int number = 0; number < grid->n_places; number++)
    {
      MmFinding finding = mm_deduction_cell_deduce (&grid->cells[number]);

      if (!mm_deduction_cell_is_constraint (&grid->cells[number]) ||
          (step == OPEN_ROUND_ZEROS &&
           self->layout->cells[mm_deduction_grid_get_index (grid, number)] != 0))
        continue;

      if (step == FLAG_MINES)
        mm_deduction_grid_apply (grid, number, (MmFinding){ .mines = finding.mines });
      else
        for (guint mask = finding.safe; mask != 0;)
          open_place (self, mm_deduction_grid_take_neighbor (grid, number, &mask));
    }

  return grid->n_unknown != n_unknown;
}

static void
flood (Game *self)
{
  while (take_step (self, OPEN_ROUND_ZEROS))
    continue;
}

/* Makes the present position the drill, if it suits. */
static gboolean
try_position (Game *self)
{
  g_autoptr (MmPosition) position = NULL;
  g_autoptr (MmExplainer) explainer = NULL;
  g_autoptr (MmHint) simplest = NULL;
  g_autoptr (MmHint) opening = NULL;

  if (self->n_open < MM_DRILL_MIN_OPEN)
    return FALSE;

  position = mm_drill_read_position (self->grid, self->layout);
  explainer = mm_explainer_new (position, NULL, NULL, NULL);
  simplest = mm_explainer_explain (explainer, MM_EXPLAIN_ANY_CELL, MM_NO_CELL);
  if (simplest == NULL || simplest->pattern != self->drill->pattern)
    return FALSE;

  opening = mm_explainer_explain (explainer, MM_EXPLAIN_SAFE_CELLS, MM_NO_CELL);
  if (opening == NULL || (simplest->grade == MM_GRADE_EASY && opening->grade != MM_GRADE_EASY))
    return FALSE;

  self->drill->layout = mm_layout_ref (self->layout);
  self->drill->position = g_steal_pointer (&position);
  return TRUE;
}

static gboolean
is_in_useful_pair (const MmDeductionGrid *grid, int number)
{
  MmFinding own;
  MmFinding other;

  for (int i = 0; i < MM_DEDUCTION_GRID_N_PARTNERS; i++)
    if (mm_deduction_cell_is_constraint (
            &grid->cells[mm_deduction_grid_get_partner (grid, number, i)]) &&
        mm_deduction_grid_compare (grid, number, i, &own, &other))
      return TRUE;

  return FALSE;
}

/* Returns a number to go on from, or 0. If any two numbers prove something, it is one of them. */
static int
choose_number (const MmDeductionGrid *grid, gboolean *has_pair)
{
  int chosen = 0;

  *has_pair = FALSE;
  for (int number = 0; number < grid->n_places && !*has_pair; number++)
    if (mm_deduction_cell_is_constraint (&grid->cells[number]))
      {
        chosen = number;
        *has_pair = is_in_useful_pair (grid, number);
      }

  return chosen;
}

/* @number proves nothing by itself, so it touches a safe cell. */
static void
open_beside (Game *self, int number)
{
  guint mask = self->grid->cells[number].unknown;
  int place;

  do
    place = mm_deduction_grid_take_neighbor (self->grid, number, &mask);
  while (mm_layout_has_mine (self->layout, mm_deduction_grid_get_cell (self->grid, place)));

  open_place (self, place);
}

/* Returns TRUE if a drill of one number came up on the way. */
static gboolean
play_single_numbers (Game *self)
{
  do
    {
      flood (self);
      if (self->drill->pattern == MM_PATTERN_ALL_MINES && try_position (self))
        return TRUE;

      take_step (self, FLAG_MINES);
      if (self->drill->pattern == MM_PATTERN_ALL_SAFE && try_position (self))
        return TRUE;
    }
  while (take_step (self, OPEN_SAFE_CELLS));

  return FALSE;
}

static gboolean
play (Game *self)
{
  MmGrade grade = mm_pattern_get_grade (self->drill->pattern);

  open_place (self, mm_deduction_grid_get_place (self->grid, self->layout->start));
  while (!play_single_numbers (self))
    {
      gboolean has_pair;
      int number = choose_number (self->grid, &has_pair);

      if (number == 0)
        return FALSE;
      if (grade == (has_pair ? MM_GRADE_MEDIUM : MM_GRADE_HARD) && try_position (self))
        return TRUE;

      open_beside (self, number);
    }

  return TRUE;
}

void
mm_drill_find_in_games (MmDrill *drill, MmRandom *random)
{
  MmBoardSize size = { MM_DRILL_SIDE, MM_DRILL_SIDE, N_MINES };
  g_autoptr (MmDeductionGrid) grid = mm_deduction_grid_new (size);

  for (gboolean found = FALSE; !found;)
    {
      int first = (int) mm_random_below (random, MM_DRILL_SIDE * MM_DRILL_SIDE);
      MmCell start = { first % MM_DRILL_SIDE, first / MM_DRILL_SIDE };
      g_autoptr (MmLayout) layout = mm_layout_new_random (size, MM_RULE_OPENING, start, random);

      mm_deduction_grid_reset (grid);
      found = play (&(Game){ drill, layout, grid });
    }
}
