/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-component-combiner.h"
#include "mm-component-counter.h"
#include "mm-odds.h"

/* Unknown cells that constraints join to one another, and to no others. */
typedef struct
{
  int first_cell; /* in MmOdds.frontier */
  int n_cells;
  gboolean counted; /* FALSE if it was past the budget */
  MmCountedComponent counts;
} MmOddsComponent;

/* Only the files of this folder may use these fields. */
struct _MmOdds
{
  MmCountingGrid grid;
  MmCellOrder order;
  MmComponentCounter *counter;
  MmComponentCombiner *combiner;

  MM_VECTOR (MmOddsComponent) components;
  MM_VECTOR (MmCountsByMines) distributions;
  MM_VECTOR (int) frontier; /* the unknown cells that touch a constraint, component by component */
  MM_VECTOR (int) component_of; /* by cell, for those of the frontier */
  MM_VECTOR (double) risks;     /* by cell, for those of the frontier */
  double interior_risk;         /* of every other unknown cell */
  MmCount layouts;              /* how many fit; only if exact */
  gboolean exact;
};

/* Returns the number of unknown cells that touch no constraint. */
static inline int
mm_odds_get_n_interior (const MmOdds *self)
{
  return self->grid.n_unknown - self->frontier.len;
}

/* Tells whether @cell is a constraint of a component that was past the budget. */
static inline gboolean
mm_odds_is_uncounted_constraint (const MmOdds *self, int cell)
{
  const MmCountingCell *here = &self->grid.cells[cell];

  return here->kind == MM_COUNTING_OPEN && here->unknown != 0 &&
         !self->components.data[self->component_of.data[cell]].counted;
}

/* As mm_odds_compute(), for the grid as it stands. */
gboolean mm_odds_count_grid (MmOdds *self, MmProgress *progress, GError **error);

/* Fills in the risks of a position that is past the budget. */
gboolean mm_odds_estimate (MmOdds *self, MmProgress *progress, GError **error);
