/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze.h"

G_BEGIN_DECLS

/* A walk's layer of MmWalkMark. It depends on the moves made and on nothing else, so taking a move
 * back also takes back what the ball trod and saw. Changes are reported with mm_maze_invalidate().
 */
typedef struct
{
  MmMaze *maze; /* borrowed */
  gboolean fog;
  guint8 *marks;
  GArray *gains; /* the marks that moves added, in order */
} MmMazeTrail;

/* Begins a trail where the ball of @maze is, before its first move. */
void mm_maze_trail_init (MmMazeTrail *self, MmMaze *maze);
void mm_maze_trail_clear (MmMazeTrail *self);

/* Turns the fog on or off, before the first move. */
void mm_maze_trail_set_fog (MmMazeTrail *self, gboolean fog);

/* Marks the move in @direction that the ball has just made. */
void mm_maze_trail_extend (MmMazeTrail *self, MmDirection direction);

/* Unmarks the move in @direction that the ball has just taken back. */
void mm_maze_trail_retract (MmMazeTrail *self, MmDirection direction);

G_END_DECLS
