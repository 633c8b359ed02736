/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-maze-session.h"

/* The status row above a maze: its name, the moves, the clock, and the buttons for playing or,
 * while editing, for the editor. */
#define MM_TYPE_MAZE_TOOLBAR (mm_maze_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeToolbar, mm_maze_toolbar, MM, MAZE_TOOLBAR, GtkBox)

GtkWidget *mm_maze_toolbar_new (MmMazeSession *session);
