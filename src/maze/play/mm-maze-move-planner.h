/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"
#include "mm-maze-path.h"

G_BEGIN_DECLS

/* Reads the player's inputs as moves, without making them. A plan is a new path from
 * @ball, of no moves if the input leads nowhere. @by_rooms is for lattices only. */

/* Whether a press ends on @cell: anywhere but in a doorway between two rooms. */
gboolean mm_maze_is_stop (const MmMazeGrid *grid, MmMazeCell cell, gboolean by_rooms);

/* Returns how many presses it takes to walk @path. */
guint mm_maze_count_presses (const MmMazeGrid *grid, const MmMazePath *path, gboolean by_rooms);

/* One press of an arrow. */
MmMazePath *mm_maze_plan_step (const MmMazeGrid *grid,
                               MmMazeCell ball,
                               MmDirection direction,
                               gboolean by_rooms);

/* A run to the next junction, dead end, start or exit. */
MmMazePath *mm_maze_plan_run (const MmMazeGrid *grid, MmMazeCell ball, MmDirection direction);

/* One press toward @target, as mm_maze_walk_step_toward() describes. */
MmMazePath *
mm_maze_plan_toward (const MmMazeGrid *grid, MmMazeCell ball, MmMazeCell target, gboolean by_rooms);

G_END_DECLS
