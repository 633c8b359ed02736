/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-style.h"

/* These functions draw the symbols that the themes share, within the square from (0, 0) to
 * (@size, @size). They may leave the origin of @cr moved. */

#define MM_STAR_COLOR 0xffd166
#define MM_STAR_TILE_COLOR 0x1b7a52

/* Draws the symbol of @sprite, if it has one. It is a theme's draw_symbol function. */
void
mm_symbol_draw (const MmBoardStyle *style, cairo_t *cr, MmSprite sprite, int size, double progress);

/* Draws a rounded tile that stands on a lip, and moves the origin up to centre a glyph on it. */
void mm_symbol_draw_tile (cairo_t *cr, int size, MmColor face, MmColor lip);

/* Scales what is drawn next about the cell's centre. Returns FALSE if it would be invisible. */
gboolean mm_symbol_scale (cairo_t *cr, int size, double factor);

/* Returns the colour of the disc under a risk of @percent. Certainties have their own colours. */
MmColor mm_symbol_get_risk_color (int percent);
