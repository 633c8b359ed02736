/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A position is scored by how soon it will need another guess, and by how risky that will be.
 * "Dead" cells, which can show only one number, give no information and are left out. */

#include "mm-look-ahead.h"

/* With this many safe cells, the present risks say nothing about the next guess. */
#define ENOUGH_SAFE_CELLS 4

#define WORST_RISK 0.5

typedef struct
{
  double fixed;
  double lowest; /* times the lowest risk */
  double gap;    /* times the step up to the second lowest */
} Penalty;

/* The weights, by the number of safe cells. They were fitted by regression on self-played Expert
 * games, and the script was not kept: see "Origin of the weights" in
 * docs/internals/probabilities.md. */
static const Penalty penalties[ENOUGH_SAFE_CELLS] = {
  { 0.076, 1.6, 0.8 },
  { 0.025, 0.85, 0.5 },
  { 0.022, 0.45, 0 },
  { 0.025, 0.08, 0 },
};

static gboolean
is_in_doubt (double risk)
{
  return risk > 0 && risk < 1;
}

/* Tells whether the cells in doubt round @constraint are just the @n_cells @cells. */
static gboolean
counts_exactly (const MmCountingGrid *grid,
                const MmOutcome *outcome,
                int constraint,
                const int *cells,
                int n_cells)
{
  int n_found = 0;

  MM_COUNTING_GRID_FOREACH (cell, grid, constraint, grid->cells[constraint].unknown)
    if (is_in_doubt (outcome->risks[cell]))
      {
        int i = 0;

        while (i < n_cells && cells[i] != cell)
          i++;
        if (i == n_cells)
          return FALSE;
        n_found++;
      }

  return n_found == n_cells;
}

/* Tells whether the number of the frontier cell @cell would only repeat an existing constraint. */
static gboolean
is_dead (const MmCountingGrid *grid, const MmOutcome *outcome, int cell)
{
  int doubts[9];
  int n_doubts = 0;

  MM_COUNTING_GRID_FOREACH (neighbor, grid, cell, grid->cells[cell].unknown)
    if (is_in_doubt (mm_outcome_get_risk (outcome, grid, neighbor)))
      {
        if (grid->cells[neighbor].constraints == 0)
          return FALSE;
        doubts[n_doubts++] = neighbor;
      }

  if (n_doubts == 0)
    return TRUE;
  if (outcome->risks[cell] > 0)
    doubts[n_doubts++] = cell;

  MM_COUNTING_GRID_FOREACH (constraint, grid, doubts[0], grid->cells[doubts[0]].constraints)
    if (counts_exactly (grid, outcome, constraint, doubts, n_doubts))
      return TRUE;

  return FALSE;
}

/* Roughly exp (-penalty), by arithmetic that rounds alike on every machine. */
static double
approximate_exp (double penalty)
{
  return 1 / (1 + penalty * (1 + penalty / 2));
}

MmPositionScore
mm_position_score_evaluate (const MmCountingGrid *grid, const MmOutcome *outcome)
{
  double inner = MIN (outcome->interior_risk, WORST_RISK);
  double lowest = outcome->n_interior > 0 ? inner : WORST_RISK;
  double second = outcome->n_interior > 1 ? inner : WORST_RISK;
  const Penalty *penalty;
  int n_safe = 0;

  if (lowest == 0)
    return (MmPositionScore){ ENOUGH_SAFE_CELLS, 1, 1 };

  for (int i = 0; i < outcome->n_frontier; i++)
    {
      int cell = outcome->frontier[i];
      double risk;

      if (grid->cells[cell].kind != MM_COUNTING_UNKNOWN)
        continue;

      risk = outcome->risks[cell];
      if (risk >= second || is_dead (grid, outcome, cell))
        continue;

      if (risk > 0)
        {
          second = MAX (lowest, risk);
          lowest = MIN (lowest, risk);
        }
      else if (++n_safe == ENOUGH_SAFE_CELLS)
        return (MmPositionScore){ ENOUGH_SAFE_CELLS, 1, 1 };
    }

  penalty = &penalties[n_safe];

  return (MmPositionScore){ n_safe,
                            approximate_exp (penalty->fixed + penalty->lowest * lowest +
                                             penalty->gap * (second - lowest)),
                            n_safe > 0 ? 1 : 1 - lowest };
}
