/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-cell.h"

/* The step from a cell to each of its neighbours, in reading order. Direction 7 - d is the opposite
 * of direction d, and bit d of a neighbour mask stands for direction d. */
static const MmCell mm_neighbor_steps[8] = {
  { -1, -1 }, { 0, -1 }, { 1, -1 }, { -1, 0 }, { 1, 0 }, { -1, 1 }, { 0, 1 }, { 1, 1 },
};

/* The number of neighbours in each mask. */
#define MM_SIZES_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define MM_SIZES_4(n)                                                                              \
  MM_SIZES_2 (n), MM_SIZES_2 ((n) + 1), MM_SIZES_2 ((n) + 1), MM_SIZES_2 ((n) + 2)
#define MM_SIZES_6(n)                                                                              \
  MM_SIZES_4 (n), MM_SIZES_4 ((n) + 1), MM_SIZES_4 ((n) + 1), MM_SIZES_4 ((n) + 2)
static const gint16 mm_mask_sizes[256] = { MM_SIZES_6 (0), MM_SIZES_6 (1), MM_SIZES_6 (1),
                                           MM_SIZES_6 (2) };

/* Returns @mask, which belongs to the neighbour of a cell in @direction, as bits of the 5 × 5
 * square round that cell, in reading order. In that form the masks of different neighbours can be
 * compared and merged. */
static inline guint32
mm_mask_place_in_square (guint8 mask, int direction)
{
  static const int corners[8] = { 0, 1, 2, 5, 7, 10, 11, 12 };
  guint32 square = (mask & 7) | (mask & 8) << 2 | (mask & 16) << 3 | (mask & 0xe0) << 5;

  return square << corners[direction];
}

/* Returns the step in @direction as an index offset, for an array whose rows are @stride apart. In
 * a loop over all the directions, this is quicker than reading a table of offsets. */
static inline gssize
mm_neighbors_get_offset (gssize stride, int direction)
{
  return mm_neighbor_steps[direction].y * stride + mm_neighbor_steps[direction].x;
}

/* Gives mm_neighbor_steps as index offsets, for an array whose rows are @stride apart. */
static inline void
mm_neighbors_get_offsets (int stride, int offsets[8])
{
  for (int d = 0; d < 8; d++)
    offsets[d] = (int) mm_neighbors_get_offset (stride, d);
}

/* Lists the cells that touch @cell on a board of @width by @height, in reading order, and returns
 * how many there are. */
static inline int
mm_cell_get_neighbors (MmCell cell, int width, int height, MmCell neighbors[8])
{
  int count = 0;

  for (int d = 0; d < 8; d++)
    {
      MmCell neighbor = { cell.x + mm_neighbor_steps[d].x, cell.y + mm_neighbor_steps[d].y };

      if (mm_cell_is_within (neighbor, width, height))
        neighbors[count++] = neighbor;
    }

  return count;
}
