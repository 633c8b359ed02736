/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Classic draws grey squares with bevelled edges. */

#include <glib/gi18n.h>
#include <math.h>

#include "mm-glyphs.h"
#include "mm-symbols.h"

static const MmBoardPalette light = {
  .ground = 0x909090,
  .open = 0xd2d2d2,
  .pressed = 0xd2d2d2,
  .covered = 0xc4c4c4,
  .light = 0xffffff,
  .shadow = 0x7c7c7c,
  .hit = 0xe81010,
  .numbers = { 0x0000f0, 0x006800, 0xb80000, 0x000078, 0x740000, 0x006068, 0x000000, 0x585858 },
  .ink = 0x000000,
  .mine = 0x000000,
  .flag = 0xd80000,
  .safe = 0x006830,
  .risky = 0x8a4800,
  .deadly = 0xb80000,
  .proof = 0x8a20b0,
};

static const MmBoardPalette dark = {
  .ground = 0x1a1a1a,
  .open = 0x2e2e2e,
  .pressed = 0x2e2e2e,
  .covered = 0x545454,
  .light = 0x808080,
  .shadow = 0x242424,
  .hit = 0xd01c28,
  .numbers = { 0x74b0ff, 0x62d488, 0xff8078, 0xc0a0ff, 0xf5ac5c, 0x52d2da, 0xf4f4f4, 0xababab },
  .ink = 0xf4f4f4,
  .mine = 0xf4f4f4,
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
  gboolean covered = background.kind == MM_BACKGROUND_COVERED;
  int bevel = MAX (1, (int) lround (size * 0.1));
  int gap = 1 + size / 48;
  int start = gap / 2;

  cairo_rectangle (cr, 0, 0, size, size);
  mm_glyph_fill (cr, covered ? palette->shadow : palette->ground);

  if (!covered)
    {
      cairo_rectangle (cr, start, start, size - gap, size - gap);
      mm_glyph_fill (cr, palette->open);
      return;
    }

  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, size, 0);
  cairo_line_to (cr, 0, size);
  mm_glyph_fill (cr, palette->light);
  cairo_rectangle (cr, bevel, bevel, size - 2 * bevel, size - 2 * bevel);
  mm_glyph_fill (cr, palette->covered);
}

const MmBoardTheme mm_classic_theme = {
  .id = "classic",
  .name = NC_("theme", "Classic"),
  .light = &light,
  .dark = &dark,
  .draw_background = draw_background,
  .draw_symbol = mm_symbol_draw,
};
