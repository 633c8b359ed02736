/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"
#include "mm-maze-path.h"

/* A path stored by block, so that the part within a rectangle can be drawn without reading the
 * rest. For each block it records which sides the path crosses. */
typedef struct _MmMazeLine MmMazeLine;

#define MM_MAZE_LINE_LEAVES(direction) (0x10 << (direction))

/* Returns an empty line for @grid or, if that is made of blocks, for any grid of its size. */
MmMazeLine *mm_maze_line_new (const MmMazeGrid *grid);
void mm_maze_line_free (MmMazeLine *self);

/* Makes the line the first @moves moves of @path (all for G_MAXUINT), or empty for NULL. The path
 * lies within the grid, and is not kept. Returns the blocks whose look has changed. */
MmArea mm_maze_line_set (MmMazeLine *self, const MmMazePath *path, guint moves);

/* Returns a layer in which bit D is set where the line crosses a block's side in MmDirection D. If
 * the line first crossed that side outward, MM_MAZE_LINE_LEAVES (D) is set too. In a maze with a
 * tiling there is a bit for each port instead, and no other. */
const guint8 *mm_maze_line_get_layer (const MmMazeLine *self);

/* Returns the ports through which the line first left the cell at @index in the layer, as bits. */
guint mm_maze_line_get_exits (const MmMazeLine *self, gsize index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeLine, mm_maze_line_free)
