/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "mm-maze-grid.h"
#include "mm-maze-marks.h"

/* A grid and the position of the ball in it. A view shows it, and a walk or an editor changes it.
 *
 * Properties: "rows", "columns", "moves" (in blocks).
 * Signals, in this order and once for each action however far it goes:
 *   "cells-changed" (const MmArea *area): blocks, or a walk's marks, changed within the area;
 *   "ball-moved";
 *   "exit-reached". */
#define MM_TYPE_MAZE (mm_maze_get_type ())
G_DECLARE_FINAL_TYPE (MmMaze, mm_maze, MM, MAZE, GObject)

/* Takes a reference to @grid, and puts the ball on its start. */
MmMaze *mm_maze_new (MmMazeGrid *grid);

/* Returns the grid, which an edit may replace. Take a reference for a snapshot. */
MmMazeGrid *mm_maze_get_grid (MmMaze *self);

/* Shows another grid, of any size, with the ball back on its start. */
void mm_maze_set_grid (MmMaze *self, MmMazeGrid *grid);

/* Changes one block, leaving snapshots as they were. The ball goes back to the start. */
void mm_maze_set_block (MmMaze *self, MmMazeCell cell, MmBlock block);

/* Returns the cached result of mm_maze_grid_is_lattice(). */
gboolean mm_maze_is_lattice (MmMaze *self);

/* Finds the start. Returns FALSE if there is none, and then there is no ball. @cell may be NULL. */
gboolean mm_maze_get_start (MmMaze *self, MmMazeCell *cell);

/* Lists in @order the cells that share a side with @cell and are neither walls nor, if a search's
 * @marks are given, visited. Returns how many there are, which is at most one for each port. */
guint mm_maze_get_neighbours (MmMaze *self,
                              MmMazeCell cell,
                              MmOrder order,
                              const guint8 *marks,
                              MmMazeCell neighbours[]);

/* Returns where the ball is: (-1, -1) without a start. */
MmMazeCell mm_maze_get_ball (MmMaze *self);
guint mm_maze_get_moves (MmMaze *self);

/* Moves the ball one block. Returns FALSE if a wall or the grid's edge stops it. */
gboolean mm_maze_move (MmMaze *self, MmPort port);

/* Takes back the last move, which went through @port. */
void mm_maze_take_back (MmMaze *self, MmPort port);

/* Holds back the signals until the matching mm_maze_thaw(), which emits each at most once. */
void mm_maze_freeze (MmMaze *self);
void mm_maze_thaw (MmMaze *self);

/* Reports through "cells-changed" that a mark on @cell has changed. */
void mm_maze_invalidate (MmMaze *self, MmMazeCell cell);
