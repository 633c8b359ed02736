/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-neighbors.h"

/* What a cell of a position holds, besides the numbers 0 to 8 of the open cells. */
enum
{
  MM_POSITION_COVERED = 9,
  MM_POSITION_MINE = 10, /* taken to be a mine: a flag in a file, never a live player's flag */
};

/* What a player sees, and all that the solver ever gets: nothing leads from here to the hidden
 * layout. Cell (x, y) has the index y * width + x. A position may contradict itself. */
typedef struct
{
  int width;
  int height;
  int mine_count; /* on the whole board, the MM_POSITION_MINE cells included */
  guint8 *cells;
} MmPosition;

/* Returns a position whose cells are all covered. */
MmPosition *mm_position_new (int width, int height, int mine_count);
MmPosition *mm_position_copy (const MmPosition *self);
void mm_position_free (MmPosition *self);

/* Returns the number of cells. */
static inline int
mm_position_get_size (const MmPosition *self)
{
  return self->width * self->height;
}

/* Tells whether @cell shows a number. */
static inline gboolean
mm_position_is_open (const MmPosition *self, int cell)
{
  return self->cells[cell] < MM_POSITION_COVERED;
}

/* Lists the cells that touch @cell, in reading order, and returns how many there are. */
static inline int
mm_position_get_neighbors (const MmPosition *self, int cell, int neighbors[8])
{
  MmCell address = { cell % self->width, cell / self->width };
  MmCell addresses[8];
  int count = mm_cell_get_neighbors (address, self->width, self->height, addresses);

  for (int i = 0; i < count; i++)
    neighbors[i] = addresses[i].y * self->width + addresses[i].x;

  return count;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmPosition, mm_position_free)
