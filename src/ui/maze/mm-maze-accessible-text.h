/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-session.h"

/* What a screen reader says about the maze of a session. Each function returns translated text, to
 * free with g_free(). Rows, columns and distances count rooms where the ball moves by rooms, so
 * that each press changes them by one. Otherwise they count blocks, from 0 as in a Python list. */

/* Returns what is at @cell and which ways lead on, such as "dead end. Open: left". */
char *mm_maze_describe_content (MmMazeSession *session, MmMazeCell cell);

/* Returns the same with its place, such as "Row 5, column 0: start. Open: right". */
char *mm_maze_describe_cell (MmMazeSession *session, MmMazeCell cell);

/* Returns how far each way leads straight on from @cell, such as "right: 3 steps, not tried". */
char *mm_maze_describe_neighbors (MmMazeSession *session, MmMazeCell cell);

/* These return the line through @cell in runs, such as "Row 2: 3 rooms, wall, 9 rooms". */
char *mm_maze_describe_row (MmMazeSession *session, MmMazeCell cell);
char *mm_maze_describe_column (MmMazeSession *session, MmMazeCell cell);

/* Returns where the nearest exit lies from @cell, such as "Exit: 8 down, 12 right". */
char *mm_maze_describe_exit (MmMazeSession *session, MmMazeCell cell);

/* Returns the name and the size of the maze, such as "Small Maze, 12 columns, 9 rows". */
char *mm_maze_describe_size (MmMazeSession *session);

/* Returns the presses that follow @path, such as "right, up, up", where with @by_rooms a press goes
 * from room to room. */
char *mm_maze_describe_presses (const MmMazeGrid *grid, const MmMazePath *path, gboolean by_rooms);
