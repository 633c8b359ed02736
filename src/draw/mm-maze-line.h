/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"
#include "mm-maze-path.h"

G_BEGIN_DECLS

/* A path laid over a grid, so that the part of it in any rectangle is found without reading the
 * rest. For each block it counts how often the path crosses the right side and the lower side. */
typedef struct _MmMazeLine MmMazeLine;

/* Returns an empty line for grids of the size of @grid. */
MmMazeLine *mm_maze_line_new (const MmMazeGrid *grid);
void mm_maze_line_free (MmMazeLine *self);

/* Makes the line the first @moves moves of @path (all for G_MAXUINT), or empty for NULL. The path
 * lies within the grid, and is not kept. Returns the blocks whose look has changed. */
MmArea mm_maze_line_set (MmMazeLine *self, const MmMazePath *path, guint moves);

/* Returns a byte for each block of @row, which is 0 unless the line leaves it right or down. */
const guint8 *mm_maze_line_get_row (const MmMazeLine *self, int row);

/* Returns blocks that hold the whole line, and perhaps more. */
MmArea mm_maze_line_get_bounds (const MmMazeLine *self);

/* Returns how often the line goes between a block and the one in @direction, right or down, given
 * the block's byte. Large counts are only right in being odd or even. */
static inline guint
mm_maze_line_count (guint8 links, MmDirection direction)
{
  return direction == MM_DIRECTION_RIGHT ? links & 0xf : links >> 4;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeLine, mm_maze_line_free)

G_END_DECLS
