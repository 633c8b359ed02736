/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-maze-search.h"
#include "mm-maze.h"

/* Shows the variables of a depth-first search at one step, as a pupil's Python program would print
 * them: the current cell, its free neighbours and the path. */
#define MM_TYPE_MAZE_INSPECTOR (mm_maze_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeInspector, mm_maze_inspector, MM, MAZE_INSPECTOR, GtkBox)

/* Shows the current step of @search, which runs in @maze. It keeps neither. */
void mm_maze_inspector_show (MmMazeInspector *self, MmMaze *maze, MmMazeSearch *search);
