/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-palette.h"

#include <math.h>

static const MmBoardPalette modern_light = {
  .style = MM_TILE_STYLE_MODERN,
  .ground = 0xe2e7ef,
  .open = 0xfbfcfe,
  .pressed = 0xcfdcef,
  .covered = 0x9bbcea,
  .light = 0xb2cef4,
  .shadow = 0x6f96cf,
  .hit = 0xe01b24,
  .numbers = { 0x1a62d0, 0x1b7f3b, 0xd01c28, 0x5b2fa8, 0x96400e, 0x087a86, 0x22262e, 0x666d7a },
  .ink = 0x212a3a,
  .flag = 0xdc1824,
  .safe = 0x0b7a3e,
  .risky = 0x9a5200,
  .deadly = 0xc01420,
  .proof = 0x9a35c0,
  .odds = { 0xc6daf5, 0xf7de86, 0xf7a060 },
};

static const MmBoardPalette modern_dark = {
  .style = MM_TILE_STYLE_MODERN,
  .ground = 0x191c22,
  .open = 0x262a33,
  .pressed = 0x323e54,
  .covered = 0x435c86,
  .light = 0x506c9b,
  .shadow = 0x2e4163,
  .hit = 0xd01c28,
  .numbers = { 0x74b0ff, 0x62d488, 0xff8078, 0xc0a0ff, 0xf5ac5c, 0x52d2da, 0xf2f3f6, 0xa4abb8 },
  .ink = 0xeef1f7,
  .flag = 0xff7a70,
  .safe = 0x6cf0a0,
  .risky = 0xffcc55,
  .deadly = 0xff9088,
  .proof = 0xeaa0ff,
  .odds = { 0x3c5680, 0x70508c, 0xa83c54 },
};

static const MmBoardPalette classic_light = {
  .style = MM_TILE_STYLE_CLASSIC,
  .ground = 0x909090,
  .open = 0xd2d2d2,
  .pressed = 0xd2d2d2,
  .covered = 0xc4c4c4,
  .light = 0xffffff,
  .shadow = 0x7c7c7c,
  .hit = 0xe81010,
  .numbers = { 0x0000f0, 0x006800, 0xb80000, 0x000078, 0x740000, 0x006068, 0x000000, 0x585858 },
  .ink = 0x000000,
  .flag = 0xd80000,
  .safe = 0x006830,
  .risky = 0x8a4800,
  .deadly = 0xb80000,
  .proof = 0x8a20b0,
  .odds = { 0xd0d0d0, 0xf0d878, 0xf7a060 },
};

static const MmBoardPalette classic_dark = {
  .style = MM_TILE_STYLE_CLASSIC,
  .ground = 0x1a1a1a,
  .open = 0x2e2e2e,
  .pressed = 0x2e2e2e,
  .covered = 0x545454,
  .light = 0x808080,
  .shadow = 0x242424,
  .hit = 0xd01c28,
  .numbers = { 0x74b0ff, 0x62d488, 0xff8078, 0xc0a0ff, 0xf5ac5c, 0x52d2da, 0xf4f4f4, 0xababab },
  .ink = 0xf4f4f4,
  .flag = 0xff7a70,
  .safe = 0x6cf0a0,
  .risky = 0xffcc55,
  .deadly = 0xff9088,
  .proof = 0xeaa0ff,
  .odds = { 0x4c4c4c, 0x70508c, 0xa83c54 },
};

static const MmBoardPalette contrast_light = {
  .style = MM_TILE_STYLE_MODERN,
  .ground = 0x686868,
  .open = 0xffffff,
  .pressed = 0xdddddd,
  .covered = 0x86a6d6,
  .light = 0x86a6d6,
  .shadow = 0x2c4878,
  .hit = 0xd00000,
  .numbers = { 0x0030d0, 0x005c14, 0xb00000, 0x480090, 0x6c2c00, 0x005860, 0x000000, 0x484848 },
  .ink = 0x000000,
  .flag = 0xa00000,
  .safe = 0x004818,
  .risky = 0x603000,
  .deadly = 0x880000,
  .proof = 0x8000b0,
  .odds = { 0xc0d4f0, 0xf7de86, 0xf7a060 },
};

static const MmBoardPalette contrast_dark = {
  .style = MM_TILE_STYLE_MODERN,
  .ground = 0x787878,
  .open = 0x000000,
  .pressed = 0x282828,
  .covered = 0x3c5c98,
  .light = 0x3c5c98,
  .shadow = 0x1c3058,
  .hit = 0xd00000,
  .numbers = { 0x88c0ff, 0x60f090, 0xff9088, 0xd0b0ff, 0xffc060, 0x50f0f0, 0xffffff, 0xc0c0c0 },
  .ink = 0xffffff,
  .flag = 0xffa098,
  .safe = 0x70ffa8,
  .risky = 0xffe060,
  .deadly = 0xffb0a8,
  .proof = 0xf0a8ff,
  .odds = { 0x30487a, 0x644080, 0x982c48 },
};

static const MmBoardPalette *const palettes[MM_N_THEMES][MM_N_TILE_STYLES] = {
  [MM_THEME_LIGHT] = { &modern_light, &classic_light },
  [MM_THEME_DARK] = { &modern_dark, &classic_dark },
  [MM_THEME_HIGH_CONTRAST] = { &contrast_light, &contrast_light },
  [MM_THEME_HIGH_CONTRAST_DARK] = { &contrast_dark, &contrast_dark },
};

const MmBoardPalette *
mm_board_palette_get (MmTheme theme, MmTileStyle style)
{
  return palettes[theme][style];
}

MmColor
mm_board_palette_risk (const MmBoardPalette *self, double probability)
{
  /* Most cells have the same low risk, and should stay calm, so the ramp starts slowly. */
  const double middle = 0.4;

  if (probability <= 0)
    return 0x74dc9c;
  if (probability >= 1)
    return 0xf8ac30;
  if (probability < middle)
    return mm_color_mix (self->odds[0], self->odds[1], pow (probability / middle, 2));

  return mm_color_mix (self->odds[1], self->odds[2], (probability - middle) / (1 - middle));
}
