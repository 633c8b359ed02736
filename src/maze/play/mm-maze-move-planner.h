/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"
#include "mm-maze-path.h"

/* These functions turn the player's input into moves, without making them. Each plan is a new path
 * from @ball, which has no moves if the input is blocked. @by_rooms is for lattices only. */

/* Tells whether the ball can stop on @cell. When it moves by rooms, it never stops in a doorway. */
gboolean mm_maze_is_stop (const MmMazeGrid *grid, MmMazeCell cell, gboolean by_rooms);

/* Returns how many presses it takes to walk @path. */
guint mm_maze_count_presses (const MmMazeGrid *grid, const MmMazePath *path, gboolean by_rooms);

/* Plans one press of an arrow key. */
MmMazePath *
mm_maze_plan_step (const MmMazeGrid *grid, MmMazeCell ball, MmPort direction, gboolean by_rooms);

/* Plans a run to the next junction, dead end, start or exit. */
MmMazePath *mm_maze_plan_run (const MmMazeGrid *grid, MmMazeCell ball, MmPort direction);

/* Plans one step toward @target, as mm_maze_walk_step_toward() describes. */
MmMazePath *
mm_maze_plan_toward (const MmMazeGrid *grid, MmMazeCell ball, MmMazeCell target, gboolean by_rooms);
