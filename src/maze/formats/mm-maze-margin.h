/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-parsed-maze.h"

G_BEGIN_DECLS

/* Keeps paths out of any floor that lies around the outer wall of @maze. Without markers the margin
 * is cut off. If the markers are in the outer wall or beyond it, the margin is walled up. Fails if
 * a path could still go from the start to an exit without entering the maze. */
gboolean mm_maze_margin_close (MmParsedMaze *maze, GError **error);

/* For a grid whose short rows were padded: returns a row that is out of line with an outer wall
 * that the other rows draw, or -1. */
int mm_maze_margin_find_shifted_row (const MmMazeGrid *grid);

G_END_DECLS
