/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-position.h"

typedef enum
{
  MM_COUNTING_UNKNOWN,
  MM_COUNTING_OPEN,
  MM_COUNTING_SAFE, /* covered, and known to hold no mine */
  MM_COUNTING_MINE,
  MM_COUNTING_BORDER,
} MmCountingState;

/* A cell and its links to the eight round it. Bit d of a mask stands for the neighbour at
 * MmCountingGrid.offsets[d], and bit 7 - d for the opposite one. */
typedef struct
{
  guint8 kind;        /* an MmCountingState */
  gint8 need;         /* if open, its number less the known mines round it */
  guint8 unknown;     /* the unknown neighbours */
  guint8 constraints; /* the open neighbours */
} MmCountingCell;

/* A position prepared for counting layouts. It has a border, so that every cell has eight
 * neighbours, and a "cell" is an index into this larger array. A zeroed grid is ready to load. */
typedef struct
{
  int stride;
  int n_cells;
  int offsets[8];
  int n_unknown;
  int mines_left; /* among the unknown cells */
  MmCountingCell *cells;
} MmCountingGrid;

/* Runs the statement that follows with @neighbor set to each cell round @cell that is in @mask. */
/* NOLINTBEGIN(bugprone-macro-parentheses): @neighbor is declared here */
#define MM_COUNTING_GRID_FOREACH(neighbor, grid, cell, mask)                                       \
  for (int neighbor, neighbor##_rest = (mask);                                                     \
       neighbor##_rest != 0 &&                                                                     \
       (neighbor = (cell) + (grid)->offsets[__builtin_ctz (neighbor##_rest)], TRUE);               \
       neighbor##_rest &= neighbor##_rest - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

void mm_counting_grid_clear (MmCountingGrid *self);

/* Loads @position, and decides every cell that follows from one number at a time. Returns FALSE if
 * that leads to a contradiction. */
gboolean mm_counting_grid_load (MmCountingGrid *self, const MmPosition *position);

/* Becomes a copy of @other. */
void mm_counting_grid_assign (MmCountingGrid *self, const MmCountingGrid *other);

/* Makes the unknown @cell an MM_COUNTING_SAFE, an MM_COUNTING_MINE, or an MM_COUNTING_OPEN whose
 * number is left undecided. */
void mm_counting_grid_settle (MmCountingGrid *self, int cell, MmCountingState kind);

/* Undoes mm_counting_grid_settle(). */
void mm_counting_grid_unsettle (MmCountingGrid *self, int cell);

/* Tells whether the open @cell still has room for the mines that it needs. */
static inline gboolean
mm_counting_grid_can_satisfy (const MmCountingGrid *self, int cell)
{
  const MmCountingCell *constraint = &self->cells[cell];

  return constraint->need >= 0 && constraint->need <= mm_mask_sizes[constraint->unknown];
}

/* Tells whether every constraint next to @cell can still be satisfied. */
static inline gboolean
mm_counting_grid_can_satisfy_around (const MmCountingGrid *self, int cell)
{
  MM_COUNTING_GRID_FOREACH (constraint, self, cell, self->cells[cell].constraints)
    if (!mm_counting_grid_can_satisfy (self, constraint))
      return FALSE;

  return TRUE;
}

/* These two convert between an index into a position and a cell of the grid. */
static inline int
mm_counting_grid_get_cell (const MmCountingGrid *self, int index)
{
  return index + 2 * (index / (self->stride - 2)) + self->stride + 1;
}

static inline int
mm_counting_grid_get_index (const MmCountingGrid *self, int cell)
{
  return cell - 2 * (cell / self->stride - 1) - self->stride - 1;
}
