/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Slate draws each cell as a separate rounded tile. */

#include <glib/gi18n.h>
#include <math.h>

#include "mm-glyphs.h"
#include "mm-symbols.h"

static const MmBoardPalette light = {
  .ground = 0xe2e7ef,
  .open = 0xfbfcfe,
  .pressed = 0xcfdcef,
  .covered = 0x9bbcea,
  .light = 0xb2cef4,
  .shadow = 0x6f96cf,
  .hit = 0xe01b24,
  .numbers = { 0x1a62d0, 0x1b7f3b, 0xd01c28, 0x5b2fa8, 0x96400e, 0x087a86, 0x22262e, 0x666d7a },
  .ink = 0x212a3a,
  .mine = 0x212a3a,
  .flag = 0xdc1824,
  .safe = 0x0b7a3e,
  .risky = 0x9a5200,
  .deadly = 0xc01420,
  .proof = 0x9a35c0,
};

static const MmBoardPalette dark = {
  .ground = 0x191c22,
  .open = 0x262a33,
  .pressed = 0x323e54,
  .covered = 0x435c86,
  .light = 0x506c9b,
  .shadow = 0x2e4163,
  .hit = 0xd01c28,
  .numbers = { 0x74b0ff, 0x62d488, 0xff8078, 0xc0a0ff, 0xf5ac5c, 0x52d2da, 0xf2f3f6, 0xa4abb8 },
  .ink = 0xeef1f7,
  .mine = 0xeef1f7,
  .flag = 0xff7a70,
  .safe = 0x6cf0a0,
  .risky = 0xffcc55,
  .deadly = 0xff9088,
  .proof = 0xeaa0ff,
};

static void
draw_background (const MmBoardStyle *style, cairo_t *cr, MmBackground background, int size)
{
  const MmBoardPalette *palette = style->palette;
  int gap = size < 22 ? 1 : 2 * (1 + size / 64);
  int start = gap / 2;
  int side = size - gap;
  double radius = size < MM_MIN_DETAILED_CELL ? 0 : size * 0.13;
  cairo_pattern_t *gradient;

  cairo_rectangle (cr, 0, 0, size, size);
  mm_glyph_fill (cr, palette->ground);

  mm_glyph_add_box (cr, start, start, side, side, radius);
  if (background.kind != MM_BACKGROUND_COVERED)
    {
      mm_glyph_fill (cr, background.kind == MM_BACKGROUND_OPEN ? palette->open : palette->pressed);
      return;
    }

  mm_glyph_fill (cr, palette->shadow);
  gradient = cairo_pattern_create_linear (0, 0, 0, side);
  mm_color_add_stop (gradient, 0, palette->light);
  mm_color_add_stop (gradient, 1, palette->covered);
  mm_glyph_add_box (cr, start, start, side, side - round (side * 0.06), radius);
  cairo_set_source (cr, gradient);
  cairo_fill (cr);
  cairo_pattern_destroy (gradient);
}

const MmBoardTheme mm_slate_theme = {
  .id = "modern",
  .name = NC_("theme", "Slate"),
  .light = &light,
  .dark = &dark,
  .draw_background = draw_background,
  .draw_symbol = mm_symbol_draw,
};
