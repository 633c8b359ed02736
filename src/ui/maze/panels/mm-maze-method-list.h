/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-maze-grid.h"

/* A table of how many cells each method visits in a maze, and how many moves its path has. The
 * methods run in the background, and only while the table is on screen. */
#define MM_TYPE_MAZE_METHOD_LIST (mm_maze_method_list_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeMethodList, mm_maze_method_list, MM, MAZE_METHOD_LIST, GtkGrid)

/* Compares the methods from @start in @grid, to which it keeps a reference; or blanks the table,
 * for NULL. Setting the same again costs nothing. */
void mm_maze_method_list_set_maze (MmMazeMethodList *self,
                                  MmMazeGrid *grid,
                                  MmMazeCell start,
                                  MmOrder order);

/* Whether moves are counted in rooms, as a walk between thin walls counts them. */
void mm_maze_method_list_set_by_rooms (MmMazeMethodList *self, gboolean by_rooms);
