/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

/* The outer wall of a maze, and the gaps in it. */
typedef struct
{
  GArray *gaps;        /* of MmMazeCell: the first block of each */
  guint n_open;        /* blocks */
  double least_wall;   /* the share of wall on the side that has least */
  double inner_floor;  /* the share of floor in the ring of blocks just inside it */
  guint n_inner_walls; /* the walls in that ring */
} MmOuterWall;

/* Fills @self from @grid, which has at least three blocks a side. */
void mm_outer_wall_measure (MmOuterWall *self, const MmMazeGrid *grid);
void mm_outer_wall_clear (MmOuterWall *self);

/* Tells whether @grid has inner walls and connected corridors, unlike an empty frame, a ruled
 * table or a chessboard. */
gboolean mm_grid_looks_like_maze (const MmMazeGrid *grid);

/* Tells whether a path leads from the start of @grid to an exit. */
gboolean mm_grid_ends_are_joined (MmMazeGrid *grid);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmOuterWall, mm_outer_wall_clear)
