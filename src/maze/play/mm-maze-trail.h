/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze.h"

/* The layer of MmWalkMark for a walk. It depends only on the moves made, so undoing a move also
 * removes the marks of what the ball visited and saw. mm_maze_invalidate() reports each change. */
typedef struct
{
  MmMaze *maze; /* borrowed */
  gboolean fog;
  guint8 *marks;
  GArray *added; /* the marks that moves added, in order */
} MmMazeTrail;

/* Begins a trail where the ball of @maze is, before its first move. */
void mm_maze_trail_init (MmMazeTrail *self, MmMaze *maze);
void mm_maze_trail_clear (MmMazeTrail *self);

/* Turns the fog on or off, before the first move. */
void mm_maze_trail_set_fog (MmMazeTrail *self, gboolean fog);

/* Marks the move in @direction that the ball has just made. */
void mm_maze_trail_extend (MmMazeTrail *self, MmPort direction);

/* Unmarks the move in @direction that the ball has just taken back. */
void mm_maze_trail_retract (MmMazeTrail *self, MmPort direction);

/* Returns whether the ball had been on its cell before the last move. */
gboolean mm_maze_trail_is_revisit (const MmMazeTrail *self);
