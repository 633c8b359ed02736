/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-method.h"

/* Finds a path of the fewest moves from @from to the nearest exit, as fast as can be. Sets *@path
 * to a new path, or to NULL if there is no way out, as from inside a wall. Returns FALSE only if
 * cancelled. */
gboolean mm_maze_find_shortest (const MmMazeGrid *grid,
                                MmMazeCell from,
                                MmMazePath **path,
                                MmProgress *progress,
                                GError **error);

/* Runs the same search in a maze of blocks, and returns its result in the form that mm_maze_solve()
 * does. */
MmMazeSolution *mm_maze_solve_shortest (const MmMazeGrid *grid,
                                        MmMazeCell from,
                                        MmProgress *progress,
                                        GError **error);
