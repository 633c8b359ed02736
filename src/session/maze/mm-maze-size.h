/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

/* A standard size of generated maze. */
typedef struct
{
  const char *id;         /* as the action "size" takes it */
  const char *label;      /* such as "Small", marked with N_() */
  const char *maze_title; /* such as "Small Maze", marked with N_() */
  int width;              /* in rooms */
  int height;
} MmMazeSize;

#define MM_MAZE_N_SIZES 4

/* They are in order, from the smallest. */
extern const MmMazeSize mm_maze_sizes[MM_MAZE_N_SIZES];

/* Returns the standard size that has as many blocks as @grid, or NULL. */
const MmMazeSize *mm_maze_size_find (const MmMazeGrid *grid);

/* Returns a translated phrase such as "12 × 9 rooms" or, without @by_rooms, "19 × 25 blocks", for a
 * grid of @rows and @columns blocks. Free it with g_free(). */
char *mm_maze_size_describe (int rows, int columns, gboolean by_rooms);

/* The same for any @grid. A maze with a tiling gives a phrase such as "120 rooms". */
char *mm_maze_size_describe_grid (const MmMazeGrid *grid, gboolean by_rooms);

/* Returns a translated title such as "Small Maze" or "Circular Maze", or NULL if there is none. */
const char *mm_maze_size_get_title (const MmMazeGrid *grid);
