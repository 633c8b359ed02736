/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"
#include "mm-progress.h"

#define MM_MAZE_UNREACHED G_MAXUINT16

/* The distance of every block from one cell, stored in two bytes for each block. */
typedef struct
{
  /* A layer over the grid: moves / unit, or MM_MAZE_UNREACHED for walls and closed-off blocks. */
  guint16 *levels;
  guint unit;     /* 1, unless some block is 65,535 moves away or more */
  guint farthest; /* in moves */
} MmMazeDistances;

/* Measures from @from. Returns NULL only if cancelled. */
MmMazeDistances *mm_maze_distances_new (const MmMazeGrid *grid,
                                        MmMazeCell from,
                                        MmProgress *progress,
                                        GError **error);
void mm_maze_distances_free (MmMazeDistances *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeDistances, mm_maze_distances_free)
