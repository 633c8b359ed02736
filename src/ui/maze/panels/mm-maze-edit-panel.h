/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-maze-session.h"

/* The panel's Edit page: the tools, and the size of the grid. */
#define MM_TYPE_MAZE_EDIT_PANEL (mm_maze_edit_panel_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeEditPanel, mm_maze_edit_panel, MM, MAZE_EDIT_PANEL, GtkBox)

GtkWidget *mm_maze_edit_panel_new (MmMazeSession *session);
