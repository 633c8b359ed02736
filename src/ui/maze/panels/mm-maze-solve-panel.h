/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-hints.h"

G_BEGIN_DECLS

/* The panel's Solve page: the method, what its search holds, and how the maze is shown. */
#define MM_TYPE_MAZE_SOLVE_PANEL (mm_maze_solve_panel_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeSolvePanel, mm_maze_solve_panel, MM, MAZE_SOLVE_PANEL, GtkBox)

GtkWidget *mm_maze_solve_panel_new (MmMazeSession *session, MmMazeHints *guide);

G_END_DECLS
