/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-counting-grid.h"
#include "mm-vector.h"

G_BEGIN_DECLS

/* How many clues a sweep can have begun and not finished. */
#define MM_CELL_ORDER_SLOTS 32

/* What the clues in the slots still need, in four bits each. */
typedef struct
{
  guint64 words[MM_CELL_ORDER_SLOTS / 16];
} MmNeeds;

/* Unknown sites that touch the same clues, so that only their number of mines matters. */
typedef struct
{
  int size;
  int sites[8];
  int n_clues;
  guint8 slots[8];
  guint8 room[8]; /* for each clue, how many mines the later groups can give it */
  MmNeeds begun;  /* the needs of the clues that no earlier group touches */
  MmNeeds unit;   /* 1 for each of its clues */
} MmGroup;

/* Takes unknown sites a group at a time, in an order that keeps few clues unfinished. A zeroed
 * sweep is ready to start. */
typedef struct
{
  /*< private >*/
  const MmCountingGrid *terrain;
  const int *seeds;
  int n_seeds;
  int free_clue;

  MM_VECTOR (guint32) marks; /* by site: the round that last met it, and a clue's slot */
  guint32 round;

  guint32 used_slots;
  int clues[MM_CELL_ORDER_SLOTS];
  int left[MM_CELL_ORDER_SLOTS];
  int ages[MM_CELL_ORDER_SLOTS];
  int clock;

  MmGroup ready[8];
  int n_ready;
  int n_taken;
  gboolean overflowed;
} MmCellOrder;

void mm_cell_order_clear (MmCellOrder *self);

/* Starts on those of @seeds, last first, that are unknown and touch a clue, and on all that clues
 * join to them. @free_clue is 0, or an open site that may show any number: it keeps slot 0, where
 * it starts by needing all of its unknown neighbours and may be left with any need. */
void mm_cell_order_start (MmCellOrder *self,
                          const MmCountingGrid *terrain,
                          const int *seeds,
                          int n_seeds,
                          int free_clue);

/* Returns the next group, valid until the next call; or NULL at the end or on overflow. */
const MmGroup *mm_cell_order_next (MmCellOrder *self);

/* Tells whether the sweep stopped for want of a slot. */
static inline gboolean
mm_cell_order_has_overflowed (const MmCellOrder *self)
{
  return self->overflowed;
}

static inline int
mm_needs_get (const MmNeeds *self, int slot)
{
  return (int) (self->words[slot / 16] >> (slot % 16 * 4)) & 15;
}

G_END_DECLS
