/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-maze-session.h"

/* The list from which a solving method is chosen. For each method it shows how many blocks it
 * visits in the session's maze, as a number and a bar, and how many moves its path has. The methods
 * run in the background, and only while the list is on screen. */
#define MM_TYPE_MAZE_METHOD_LIST (mm_maze_method_list_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeMethodList, mm_maze_method_list, MM, MAZE_METHOD_LIST, GtkBox)

GtkWidget *mm_maze_method_list_new (MmMazeSession *session);
