/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The themes for high contrast and for paper are Slate's tiles in flat colours. */

#include "mm-glyphs.h"
#include "mm-symbols.h"

static const MmBoardPalette light = {
  .ground = 0x686868,
  .open = 0xffffff,
  .pressed = 0xdddddd,
  .covered = 0x86a6d6,
  .light = 0x86a6d6,
  .shadow = 0x2c4878,
  .hit = 0xd00000,
  .numbers = { 0x0030d0, 0x005c14, 0xb00000, 0x480090, 0x6c2c00, 0x005860, 0x000000, 0x484848 },
  .ink = 0x000000,
  .mine = 0x000000,
  .flag = 0xa00000,
  .safe = 0x004818,
  .risky = 0x603000,
  .deadly = 0x880000,
  .proof = 0x8000b0,
};

static const MmBoardPalette dark = {
  .ground = 0x787878,
  .open = 0x000000,
  .pressed = 0x282828,
  .covered = 0x3c5c98,
  .light = 0x3c5c98,
  .shadow = 0x1c3058,
  .hit = 0xd00000,
  .numbers = { 0x88c0ff, 0x60f090, 0xff9088, 0xd0b0ff, 0xffc060, 0x50f0f0, 0xffffff, 0xc0c0c0 },
  .ink = 0xffffff,
  .mine = 0xffffff,
  .flag = 0xffa098,
  .safe = 0x70ffa8,
  .risky = 0xffe060,
  .deadly = 0xffb0a8,
  .proof = 0xf0a8ff,
};

static const MmBoardPalette paper = {
  .ground = 0x808080,
  .open = 0xffffff,
  .pressed = 0xffffff,
  .covered = 0xd0d0d0,
  .light = 0xd0d0d0,
  .shadow = 0x808080,
  /* Every other colour is black. */
};

static void
draw_background (const MmBoardStyle *style, cairo_t *cr, MmBackground background, int size)
{
  mm_slate_theme.draw_background (style, cr, background, size);
}

static void
draw_paper_symbol (const MmBoardStyle *style,
                   cairo_t *cr,
                   MmSprite sprite,
                   int size,
                   double progress)
{
  if (sprite == MM_SPRITE_STAR)
    mm_glyph_star (cr, size, 0, paper.ink);
  else if (sprite == MM_SPRITE_SAFE)
    mm_glyph_tick (cr, size, paper.ink);
  else
    mm_symbol_draw (style, cr, sprite, size, progress);
}

const MmBoardTheme mm_contrast_theme = {
  .light = &light,
  .dark = &dark,
  .draw_background = draw_background,
  .draw_symbol = mm_symbol_draw,
};

const MmBoardTheme mm_paper_theme = {
  .light = &paper,
  .dark = &paper,
  .draw_background = draw_background,
  .draw_symbol = draw_paper_symbol,
};
