/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-cell-cache.h"
#include "mm-pitch.h"

/* Larger cells than this, in pixels, are drawn as vectors and are not animated. */
#define MM_MAX_CACHED_CELL 128

/* A painter draws many cells at once in one style. It caches images of the last size it painted. */
typedef struct MmBoardPainter MmBoardPainter;

/* The pictures of @style must not change while the painter is used. */
MmBoardPainter *mm_board_painter_new (const MmBoardStyle *style);
void mm_board_painter_free (MmBoardPainter *self);

/* Paints @block, whose cells are @size pixels wide, on the ARGB32 image @surface, which covers
 * @pixels of the board. Cells too small for their symbols become plain colours, averaged where
 * several share a pixel. A surface that Cairo failed to make is left alone.
 *
 * @frames is NULL, or has an entry for each cell of @block. In that case only the cells that have
 * an effect are painted, and @size is a whole number from MM_MIN_DETAILED_CELL to
 * MM_MAX_CACHED_CELL. */
void mm_board_painter_paint (MmBoardPainter *self,
                             double size,
                             const MmSpriteBlock *block,
                             const MmCellFrame *frames,
                             cairo_surface_t *surface,
                             const cairo_rectangle_int_t *pixels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmBoardPainter, mm_board_painter_free)
