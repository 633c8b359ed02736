/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-maze-session.h"

/* The panel's Solve page: the solving method, the state of its search, and how the maze is shown.
 */
#define MM_TYPE_MAZE_SOLVE_PANEL (mm_maze_solve_panel_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeSolvePanel, mm_maze_solve_panel, MM, MAZE_SOLVE_PANEL, GtkBox)

GtkWidget *mm_maze_solve_panel_new (MmMazeSession *session);
