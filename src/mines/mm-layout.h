/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-level.h"
#include "mm-neighbors.h"
#include "mm-random.h"

/* The value of a mined cell. Any other holds its number, 0 to 8. */
#define MM_LAYOUT_MINE 9

/* Where a board's mines are. It never changes, so any thread may read it and hold a reference. */
typedef struct
{
  MmBoardSize size;
  MmCell start;   /* the safe cell to begin with, or MM_NO_CELL */
  guint8 cells[]; /* a row after another: 0 to 8, or MM_LAYOUT_MINE */
} MmLayout;

/* Makes a layout from @mines, a byte a cell that is not 0 for a mine. The size must be within the
 * limits, and @start a safe cell or MM_NO_CELL. */
MmLayout *mm_layout_new (int width, int height, const guint8 *mines, MmCell start);

/* As mm_layout_new(), for what a file holds: fails with MM_READ_ERROR instead. The caller has
 * checked the sides before allocating @mines. */
MmLayout *
mm_layout_new_checked (int width, int height, const guint8 *mines, MmCell start, GError **error);

/* Lays mines for a first click at @start, every allowed layout being equally likely. With
 * MM_RULE_SAFE that cell is spared; with any other rule its neighbours are too, if there is
 * room. */
MmLayout *mm_layout_new_random (MmBoardSize size, MmRule rule, MmCell start, MmRandom *random);

/* Returns the same mines with the safe cell @start to begin with. */
MmLayout *mm_layout_with_start (const MmLayout *self, MmCell start);

MmLayout *mm_layout_ref (MmLayout *self);
void mm_layout_unref (MmLayout *self);

/* Returns the number of @cell, which is on the board, or MM_LAYOUT_MINE. */
static inline int
mm_layout_get (const MmLayout *self, MmCell cell)
{
  return self->cells[cell.y * self->size.width + cell.x];
}

static inline gboolean
mm_layout_has_mine (const MmLayout *self, MmCell cell)
{
  return mm_layout_get (self, cell) == MM_LAYOUT_MINE;
}

static inline gboolean
mm_layout_has_start (const MmLayout *self)
{
  return self->start.x >= 0;
}

/* Returns the mines as a bit a cell, the first cell in the highest bit, the rows not padded. */
GBytes *mm_layout_pack (const MmLayout *self);

/* Reads what mm_layout_pack() gives, checking everything. Fails with MM_READ_ERROR. */
MmLayout *
mm_layout_unpack (MmBoardSize size, const guint8 *bits, gsize length, MmCell start, GError **error);

/* Returns a hash of the size and the mines, the same on every machine. */
guint64 mm_layout_get_fingerprint (const MmLayout *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmLayout, mm_layout_unref)
