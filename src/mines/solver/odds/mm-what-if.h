/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-odds.h"

/* Computes how a position's exact probabilities would change under an assumption about some cells.
 * It counts again only the components that the assumption touches. */
typedef struct _MmWhatIf MmWhatIf;

/* How a position would stand after a cell showed one of its possible numbers. */
typedef struct
{
  double chance;       /* that the cell is safe and shows this number */
  const double *risks; /* by cell, for the frontier */
  double interior_risk;
  int n_interior;
  const int *frontier; /* the revealed cell may be among them */
  int n_frontier;
} MmOutcome;

/* Returns the risk of the unknown @cell. */
static inline double
mm_outcome_get_risk (const MmOutcome *self, const MmCountingGrid *grid, int cell)
{
  return grid->cells[cell].constraints != 0 ? self->risks[cell] : self->interior_risk;
}

MmWhatIf *mm_what_if_new (void);
void mm_what_if_free (MmWhatIf *self);

/* Starts on the position of @odds, which must be exact and must not be recomputed meanwhile.
 * @budget is the work that all the following calls together may take. */
void mm_what_if_start (MmWhatIf *self, MmOdds *odds, int budget);

/* Returns the chance that the first @n_mines of the unknown @cells hold mines and the others do
 * not; or 0 once the budget is spent. */
double mm_what_if_suppose (MmWhatIf *self, const int *cells, int n_cells, int n_mines);

/* Opens the unknown @cell in the grid, until mm_what_if_close(). Returns FALSE, and opens
 * nothing, once the budget is spent. */
gboolean mm_what_if_open (MmWhatIf *self, int cell);

/* Moves to the next number that the opened cell can show. Returns NULL after the last. */
const MmOutcome *mm_what_if_next (MmWhatIf *self);

/* Computes in @odds the position that the current outcome leads to, and starts @next on it. @self
 * and @next share a budget. Returns FALSE if it runs out. */
gboolean mm_what_if_follow (MmWhatIf *self, MmWhatIf *next, MmOdds *odds);

/* Covers the opened cell again. The numbers that were not asked for are charged to the budget too,
 * so a caller that stops early has the same budget left as one that does not. */
void mm_what_if_close (MmWhatIf *self);
