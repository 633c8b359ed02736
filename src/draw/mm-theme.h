/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

/* The variant of the desktop's theme, which decides the palette that a painter uses on screen. */
typedef enum
{
  MM_THEME_LIGHT,
  MM_THEME_DARK,
  MM_THEME_HIGH_CONTRAST,
  MM_THEME_HIGH_CONTRAST_DARK,
  MM_N_THEMES,
} MmTheme;

/* An opaque sRGB colour, written 0xRRGGBB. */
typedef guint32 MmColor;

/* Makes @color, with opacity @alpha, the source of @cr. */
void mm_color_set_source (cairo_t *cr, MmColor color, double alpha);

/* Adds @color to @gradient at @offset, from 0 to 1. */
void mm_color_add_stop (cairo_pattern_t *gradient, double offset, MmColor color);

/* Returns the colour that lies @amount (0 to 1) of the way from @from to @to. */
MmColor mm_color_mix (MmColor from, MmColor to, double amount);
