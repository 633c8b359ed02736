/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-path.h"
#include "mm-maze.h"

/* Returns a screen reader's name for @cell, such as "Row 5, column 0: start. Open: right". @marks
 * is a layer of MmSearchMark, or NULL. Free the name with g_free(). */
char *mm_maze_describe_cell (MmMaze *maze, const guint8 *marks, MmMazeCell cell);

/* Returns the presses that follow @path, such as "right, up, up", where with @by_rooms a press goes
 * from room to room. Free it with g_free(). */
char *mm_maze_describe_presses (const MmMazePath *path, gboolean by_rooms);
