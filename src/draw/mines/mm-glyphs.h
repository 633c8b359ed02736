/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-theme.h"

/* These functions draw the symbols on a cell, within the square from (0, 0) to (@size, @size) and
 * with straight edges on whole units. They use paths, so the board does not depend on a font. */

/* @number is from 1 to 8. */
void mm_glyph_number (cairo_t *cr, int size, int number, MmColor color);
void mm_glyph_number_outline (cairo_t *cr, int size, int number, MmColor color);

/* @unfurled scales the width of the pennant. */
void mm_glyph_flag (cairo_t *cr, int size, double unfurled, MmColor cloth, MmColor pole);

/* @radius is a fraction of @size. */
void mm_glyph_disc (cairo_t *cr, int size, double radius, MmColor color);

/* @turn is in radians. */
void mm_glyph_star (cairo_t *cr, int size, double turn, MmColor color);

void mm_glyph_question_mark (cairo_t *cr, int size, MmColor color);
void mm_glyph_mine (cairo_t *cr, int size, MmColor color, MmColor glint);
void mm_glyph_burst (cairo_t *cr, int size, MmColor color, MmColor halo);
void mm_glyph_cross (cairo_t *cr, int size, MmColor color, MmColor halo);
void mm_glyph_tick (cairo_t *cr, int size, MmColor color);

/* Fills the path with @color. */
void mm_glyph_fill (cairo_t *cr, MmColor color);

/* Adds a rectangle with round corners to the path. */
void mm_glyph_add_box (cairo_t *cr, double x, double y, double width, double height, double radius);
