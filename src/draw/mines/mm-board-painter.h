/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-pitch.h"
#include "mm-sprite.h"

G_BEGIN_DECLS

/* Paints many cells at once. It keeps the sprites of the last palette and size that it was given:
 * at most MM_N_SPRITES of 128 × 128 pixels, 14 MiB, and under 1 MiB without the probabilities. */
typedef struct MmTilePainter MmTilePainter;

/* A rectangle of a board's cells, and the MmSprite of each, row by row. */
typedef struct
{
  cairo_rectangle_int_t cells;
  const guint8 *sprites;
} MmSpriteBlock;

MmTilePainter *mm_tile_painter_new (void);
void mm_tile_painter_free (MmTilePainter *self);

/* Paints @block, whose cells are @size pixels wide, on the ARGB32 image @surface, which covers
 * @pixels of the board. Cells too small for their signs become plain colours, averaged where
 * several share a pixel. A surface that Cairo failed to make is left alone. */
void mm_tile_painter_paint (MmTilePainter *self,
                            const MmTilePalette *palette,
                            double size,
                            const MmSpriteBlock *block,
                            cairo_surface_t *surface,
                            const cairo_rectangle_int_t *pixels);

/* Draws @block as vectors, as large as fits at the top of a page of @width × @height. */
void mm_sprite_block_print (const MmSpriteBlock *block, cairo_t *cr, double width, double height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmTilePainter, mm_tile_painter_free)

G_END_DECLS
