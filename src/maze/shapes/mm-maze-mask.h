/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

/* A silhouette for a maze, as a bitmap. It never changes, so any thread may read it. */
typedef struct
{
  int width;
  int height;
  guint8 inside[]; /* a byte for each pixel, row after row; not 0 where the maze may have rooms */
} MmMazeMask;

/* Returns the part of a bitmap that holds all its pixels of at least 128, which are the inside. Its
 * rows are @stride bytes apart. Returns NULL if there is no such pixel. */
MmMazeMask *mm_maze_mask_new (const guint8 *pixels, int width, int height, gsize stride);
MmMazeMask *mm_maze_mask_ref (MmMazeMask *self);
void mm_maze_mask_unref (MmMazeMask *self);

/* Fits the silhouette into @grid, which has a tiling and no doors, and removes the rooms outside
 * it. Short bridges of rooms are left, so that the rest is one piece. Fails with
 * G_IO_ERROR_INVALID_ARGUMENT if fewer than two rooms are inside. */
gboolean mm_maze_mask_apply (const MmMazeMask *self, MmMazeGrid *grid, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeMask, mm_maze_mask_unref)
