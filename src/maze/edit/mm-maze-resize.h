/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

/* A change of a grid's size, as the editor's history stores it. It holds the new rows and columns,
 * then the blocks that the grid gains on its right and those that it gains below, each as a packed
 * grid. A part whose blocks are all free is left out. */
#define MM_MAZE_RESIZE_TYPE G_VARIANT_TYPE ("(qqm(qqay)m(qqay))")

/* Returns a floating resize that crops a grid, or adds free blocks to it. */
GVariant *mm_maze_resize_new (int rows, int columns);

/* Returns the floating resize that would give @grid back after @resize. */
GVariant *mm_maze_resize_invert (GVariant *resize, const MmMazeGrid *grid);

/* Returns a new grid: @grid after @resize, which must be valid for it. */
MmMazeGrid *mm_maze_resize_apply (GVariant *resize, const MmMazeGrid *grid);

/* A grid that changes its size in place, at the cost of only the blocks that come and go. It serves
 * to validate a long history. The blocks of `storage` outside `rows` and `columns` are free. */
typedef struct
{
  MmMazeGrid *storage;
  int rows;
  int columns;
  int starts; /* how many blocks are starts */
} MmResizableGrid;

/* Makes @self, which is zeroed or was set before, a copy of @grid. */
void mm_resizable_grid_set (MmResizableGrid *self, const MmMazeGrid *grid);
void mm_resizable_grid_clear (MmResizableGrid *self);

/* Applies @resize. Returns FALSE if it is not valid for this grid. */
gboolean mm_resizable_grid_resize (MmResizableGrid *self, GVariant *resize);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmResizableGrid, mm_resizable_grid_clear)
