/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-maze-session.h"

/* The moves, the clock and the buttons above a maze; or, while editing, the editor's buttons. */
#define MM_TYPE_MAZE_TOOLBAR (mm_maze_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeToolbar, mm_maze_toolbar, MM, MAZE_TOOLBAR, GtkBox)

/* The buttons lose their labels while @page, an MmPage, is narrow. */
GtkWidget *mm_maze_toolbar_new (MmMazeSession *session, GtkWidget *page);
