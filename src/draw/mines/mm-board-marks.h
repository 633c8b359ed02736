/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-hint.h"
#include "mm-tile-palette.h"

G_BEGIN_DECLS

/* What is drawn above a board's cells, in pixels. Each has a function that gives its extent. */

/* Rings the cell that a hint of @kind is about, and keeps it easy to find among tiny cells. */
void mm_mark_draw_ring (cairo_t *cr,
                        const MmTilePalette *palette,
                        const cairo_rectangle_int_t *cell,
                        MmHintKind kind);
cairo_rectangle_int_t mm_mark_measure_ring (const cairo_rectangle_int_t *cell);

/* Outlines a number that proves a hint. It stays within @cell. */
void
mm_mark_draw_proof (cairo_t *cr, const MmTilePalette *palette, const cairo_rectangle_int_t *cell);

/* Draws a replay's pointer with its tip at (@x, @y), on a screen of that @scale. */
void mm_mark_draw_pointer (cairo_t *cr, double x, double y, int scale);
cairo_rectangle_int_t mm_mark_measure_pointer (double x, double y, int scale);

G_END_DECLS
