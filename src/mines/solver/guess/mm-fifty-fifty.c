/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A fifty-fifty is a pair of cells with one mine, or a square with two on a diagonal, where every
 * "witness" (a cell whose number could tell the two ways apart) is itself a mine. Half of the
 * layouts that hold one are lost whatever the player does. A guess that loses in those layouts
 * therefore costs less than its risk says, and a guess that loses only in them costs nothing. */

#include "mm-fifty-fifty.h"

/* A fifty-fifty that needs more undiscovered mines than this is too unlikely to matter. */
#define MOST_MISSING 2

typedef struct
{
  int n_cells;
  MmCell cells[4]; /* the first half holds the mines, or else the second */
  int n_witnesses;
  MmCell witnesses[6];
} Shape;

static const Shape shapes[] = {
  { 2,
    { { 0, 0 }, { 1, 0 } },
    6,
    { { -1, -1 }, { -1, 0 }, { -1, 1 }, { 2, -1 }, { 2, 0 }, { 2, 1 } } },
  { 2,
    { { 0, 0 }, { 0, 1 } },
    6,
    { { -1, -1 }, { 0, -1 }, { 1, -1 }, { -1, 2 }, { 0, 2 }, { 1, 2 } } },
  { 4,
    { { 0, 0 }, { 1, 1 }, { 1, 0 }, { 0, 1 } },
    4,
    { { -1, -1 }, { 2, -1 }, { -1, 2 }, { 2, 2 } } },
};

/* Lists the witnesses of @shape at @origin that are not yet known to be mines, and then its cells.
 * Returns how many that makes, or 0 if a fifty-fifty is unlikely there. */
static int
place_shape (const MmCountingGrid *grid, const Shape *shape, int origin, int *cells)
{
  int n_missing = 0;

  for (int i = 1; i < shape->n_cells; i++)
    if (grid->cells[origin + shape->cells[i].y * grid->stride + shape->cells[i].x].kind !=
        MM_COUNTING_UNKNOWN)
      return 0;

  for (int i = 0; i < shape->n_witnesses; i++)
    {
      int cell = origin + shape->witnesses[i].y * grid->stride + shape->witnesses[i].x;
      MmCountingState kind = grid->cells[cell].kind;

      if (kind == MM_COUNTING_OPEN || (kind == MM_COUNTING_UNKNOWN && n_missing == MOST_MISSING))
        return 0;
      if (kind == MM_COUNTING_UNKNOWN)
        cells[n_missing++] = cell;
    }

  for (int i = 0; i < shape->n_cells; i++)
    cells[n_missing + i] = origin + shape->cells[i].y * grid->stride + shape->cells[i].x;

  return n_missing + shape->n_cells;
}

static int
check_shape (MmWhatIf *what_if,
             const MmOdds *odds,
             const MmCountingGrid *grid,
             const Shape *shape,
             int origin,
             double *discounts)
{
  int cells[MOST_MISSING + G_N_ELEMENTS (shape->cells)];
  int n_cells = place_shape (grid, shape, origin, cells);
  double lost;

  if (n_cells == 0)
    return 0;

  lost = mm_what_if_suppose (what_if, cells, n_cells, n_cells - shape->n_cells / 2);

  for (int i = 0; i < n_cells; i++)
    discounts[cells[i]] += lost;

  for (int i = n_cells - shape->n_cells; i < n_cells; i++)
    if (lost >= mm_odds_get_risk (odds, cells[i]) * (1 - 1e-9))
      return cells[i];

  return 0;
}

int
mm_fifty_fifty_find (MmWhatIf *what_if, const MmOdds *odds, double *discounts)
{
  const MmCountingGrid *grid = mm_odds_get_grid (odds);

  memset (discounts, 0, grid->n_cells * sizeof (double));

  for (int origin = 0; origin < grid->n_cells; origin++)
    for (gsize i = 0; i < G_N_ELEMENTS (shapes) && grid->cells[origin].kind == MM_COUNTING_UNKNOWN;
         i++)
      {
        int cell = check_shape (what_if, odds, grid, &shapes[i], origin, discounts);

        if (cell != 0)
          return cell;
      }

  return 0;
}
