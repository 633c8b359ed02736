/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

G_BEGIN_DECLS

/* What a format puts around the classroom's digits. */
typedef struct
{
  const char *opening;
  const char *between_cells;
  const char *between_rows;
  const char *closing;
} MmDigitsStyle;

/* Writes @grid in @style, under MM_MAZE_EXACT_NOTE if it would otherwise be read as another maze.
 */
GBytes *mm_maze_write_digits (const MmMazeGrid *grid, const MmDigitsStyle *style);

G_END_DECLS
