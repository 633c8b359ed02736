/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-style.h"

/* The sea's gradient is drawn in this many steps, and each cell takes one of them. */
#define MM_N_SHADES 64

/* A rectangle of a board's cells, and the MmSprite of each, row by row. Cells outside the rectangle
 * count as open, so it must reach one cell beyond what is drawn, or else to the board's edge. */
typedef struct
{
  cairo_rectangle_int_t cells;
  const guint8 *sprites;
  int columns; /* of the whole board */
  int rows;
} MmSpriteBlock;

/* Returns the step of the gradient, below MM_N_SHADES, in which the cell (@x, @y) lies. */
static inline int
mm_sprite_block_get_shade (const MmSpriteBlock *self, int x, int y)
{
  return (2 * x + 1) * (MM_N_SHADES / 4) / self->columns +
         (2 * y + 1) * (MM_N_SHADES / 4) / self->rows;
}

/* Returns the background of each of the block's cells, row by row, for cells that are @size wide.
 * Free it with g_free(). */
MmBackground *
mm_sprite_block_list_backgrounds (const MmSpriteBlock *self, const MmBoardStyle *style, int size);

/* Draws @self as vectors with cells that are @size wide. The origin is the board's corner. */
void
mm_sprite_block_draw (const MmSpriteBlock *self, const MmBoardStyle *style, cairo_t *cr, int size);
