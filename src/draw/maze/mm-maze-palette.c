/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-palette.h"

static const MmMazePalette palettes[MM_N_THEMES] = {
  [MM_THEME_LIGHT] = {
    .floor = 0xffffff,
    .grid_line = 0xe3e7ef,
    .wall = 0x36435e,
    .fog = 0xd5dae4,
    .start = 0x2f6fd6,
    .exit = 0x18864f,
    .on_marker = 0xffffff,
    .ball = 0xe01b24,
    .trail = 0xf4a9a6,
    .visited = 0xd7e6fb,
    .frontier = 0x8a45c4,
    .path = 0xd96c00,
    .solution = 0x26a269,
    .text = 0x28324a,
    .ramp = { 0xfff3b8, 0xa9e4bd, 0x86bdf0, 0xc19be6 },
  },
  [MM_THEME_DARK] = {
    .floor = 0x1d212b,
    .grid_line = 0x2c3241,
    .wall = 0x8797b8,
    .fog = 0x404655,
    .start = 0x78aeed,
    .exit = 0x57e389,
    .on_marker = 0x14171f,
    .ball = 0xf5393f,
    .trail = 0x96474d,
    .visited = 0x28405f,
    .frontier = 0xd5a2f5,
    .path = 0xffa348,
    .solution = 0x45cf7e,
    .text = 0xe8ecf4,
    .ramp = { 0x6f611c, 0x1f6a4b, 0x1f4d8a, 0x55287d },
  },
  [MM_THEME_HIGH_CONTRAST] = {
    .floor = 0xffffff,
    .grid_line = 0xc8c8c8,
    .wall = 0x000000,
    .fog = 0x8c8c8c,
    .start = 0x0040c0,
    .exit = 0x00602c,
    .on_marker = 0xffffff,
    .ball = 0xd00000,
    .trail = 0xd86060,
    .visited = 0xb4d2ff,
    .frontier = 0x600098,
    .path = 0xa84400,
    .solution = 0x007838,
    .text = 0x000000,
    .ramp = { 0xfff7a0, 0x90e8a8, 0x70b4ff, 0xc080f0 },
  },
  [MM_THEME_HIGH_CONTRAST_DARK] = {
    .floor = 0x000000,
    .grid_line = 0x404040,
    .wall = 0xffffff,
    .fog = 0x686868,
    .start = 0x80c0ff,
    .exit = 0x60ff98,
    .on_marker = 0x000000,
    .ball = 0xff3030,
    .trail = 0xb85454,
    .visited = 0x1c4078,
    .frontier = 0xe8b8ff,
    .path = 0xffb050,
    .solution = 0x40e080,
    .text = 0xffffff,
    .ramp = { 0x786800, 0x007048, 0x0048a8, 0x580090 },
  },
};

static const MmMazePalette paper = {
  .floor = 0xffffff,
  .grid_line = 0xffffff,
  .wall = 0x000000,
  .fog = 0xd8d8d8,
  .start = 0x2f6fd6,
  .exit = 0x18864f,
  .on_marker = 0xffffff,
  .ball = 0xe01b24,
  .trail = 0xf4a9a6,
  .visited = 0xd7e6fb,
  .frontier = 0x8a45c4,
  .path = 0xd96c00,
  .solution = 0xe0452b,
  .text = 0x000000,
  .ramp = { 0xfff3b8, 0xa9e4bd, 0x86bdf0, 0xc19be6 },
};

const MmMazePalette *
mm_maze_palette_get (MmTheme theme)
{
  g_return_val_if_fail (theme < MM_N_THEMES, NULL);

  return &palettes[theme];
}

const MmMazePalette *
mm_maze_palette_get_paper (void)
{
  return &paper;
}

MmColor
mm_maze_palette_get_distance (const MmMazePalette *self, double fraction)
{
  double place = CLAMP (fraction, 0, 1) * (MM_MAZE_RAMP_STOPS - 1);
  int stop = MIN ((int) place, MM_MAZE_RAMP_STOPS - 2);

  return mm_color_mix (self->ramp[stop], self->ramp[stop + 1], place - stop);
}
