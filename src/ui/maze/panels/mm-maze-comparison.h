/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-maze-grid.h"

/* A table of how many cells each method visits in a maze, and how many moves its path has. The
 * methods run in the background, and only while the table is on screen. */
#define MM_TYPE_MAZE_COMPARISON (mm_maze_comparison_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeComparison, mm_maze_comparison, MM, MAZE_COMPARISON, GtkGrid)

/* Compares the methods from @start in @grid, to which it keeps a reference; or blanks the table,
 * for NULL. Setting the same again costs nothing. */
void mm_maze_comparison_set_maze (MmMazeComparison *self,
                                  MmMazeGrid *grid,
                                  MmMazeCell start,
                                  MmOrder order);

/* Whether moves are counted in rooms, as a walk between thin walls counts them. */
void mm_maze_comparison_set_by_rooms (MmMazeComparison *self, gboolean by_rooms);
