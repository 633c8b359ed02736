/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-pitch.h"
#include "mm-sprite.h"

/* A painter draws many cells at once. It caches the sprites of the last palette and size that it
 * was given, which takes at most 14 MiB, and under 1 MiB without the probabilities. */
typedef struct MmBoardPainter MmBoardPainter;

/* A rectangle of a board's cells, and the MmSprite of each, row by row. */
typedef struct
{
  cairo_rectangle_int_t cells;
  const guint8 *sprites;
} MmSpriteBlock;

MmBoardPainter *mm_board_painter_new (void);
void mm_board_painter_free (MmBoardPainter *self);

/* Paints @block, whose cells are @size pixels wide, on the ARGB32 image @surface, which covers
 * @pixels of the board. Cells too small for their signs become plain colours, averaged where
 * several share a pixel. A surface that Cairo failed to make is left alone. */
void mm_board_painter_paint (MmBoardPainter *self,
                             const MmBoardPalette *palette,
                             double size,
                             const MmSpriteBlock *block,
                             cairo_surface_t *surface,
                             const cairo_rectangle_int_t *pixels);

/* Draws @block as vectors, as large as fits at the top of a page of @width × @height. */
void mm_sprite_block_print (const MmSpriteBlock *block, cairo_t *cr, double width, double height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmBoardPainter, mm_board_painter_free)
