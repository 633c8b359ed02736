/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-counting-grid.h"
#include "mm-vector.h"

/* The most constraints that can be partly counted at one time. Each occupies a slot. */
#define MM_CELL_ORDER_SLOTS 32

/* What the constraints in the slots still need, in four bits each. */
typedef struct
{
  guint64 words[MM_CELL_ORDER_SLOTS / 16];
} MmNeeds;

/* Unknown cells that touch the same constraints, so that only their number of mines matters. */
typedef struct
{
  int size;
  int cells[8];
  int n_constraints;
  guint8 slots[8];
  guint8 room[8]; /* for each constraint, how many mines the later groups can give it */
  MmNeeds begun;  /* the needs of the constraints that no earlier group touches */
  MmNeeds unit;   /* 1 for each of its constraints */
} MmGroup;

/* Iterates over unknown cells a group at a time, in an order that keeps few constraints partly
 * counted. A zeroed structure is ready to start. */
typedef struct
{
  gboolean overflowed; /* whether the iteration stopped because no slot was free */

  /*< private >*/
  const MmCountingGrid *grid;
  const int *seeds;
  int n_seeds;
  int free_constraint;

  MM_VECTOR (guint32) marks; /* by cell: the round that last visited it, plus its slot */
  guint32 round;

  guint32 used_slots;
  int constraints[MM_CELL_ORDER_SLOTS];
  int left[MM_CELL_ORDER_SLOTS];
  int ages[MM_CELL_ORDER_SLOTS];
  int clock;

  MmGroup ready[8];
  int n_ready;
  int n_taken;
} MmCellOrder;

void mm_cell_order_clear (MmCellOrder *self);

/* Starts an iteration over the components that contain any of @seeds, last seed first.
 * @free_constraint is 0, or an open cell that may show any number: it keeps slot 0, where it starts
 * by needing all of its unknown neighbours and may be left with any need. */
void mm_cell_order_start (MmCellOrder *self,
                          const MmCountingGrid *grid,
                          const int *seeds,
                          int n_seeds,
                          int free_constraint);

/* Returns the next group, valid until the next call; or NULL at the end or on overflow. */
const MmGroup *mm_cell_order_next (MmCellOrder *self);

static inline int
mm_needs_get (const MmNeeds *self, int slot)
{
  return (int) (self->words[slot / 16] >> (slot % 16 * 4)) & 15;
}
