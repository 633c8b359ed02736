/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-palette.h"

static const MmMazePalette palettes[MM_N_THEMES] = {
  [MM_THEME_LIGHT] = {
    .style = MM_MAZE_STYLE_HEDGE,
    .floor = 0xfff9ec,
    .chequer = 0xf8efda,
    .grid_line = 0xddcfb0,
    .wall = 0x298367,
    .hedge = { 0x3a9463, 0x17726a },
    .lip = 0x0e4640,
    .on_wall = 0xfff9ec,
    .fog = 0xddd3bf,
    .start = 0x0b6a87,
    .exit = 0x8f5a00,
    .flag_tile = 0xffd166,
    .flag_pole = 0x1b2e3a,
    .on_marker = 0xffffff,
    .ball = 0xe01b24,
    .gold = 0xbd8010,
    .visited = 0xbde9cf,
    .dot = 0x505e66,
    .frontier = 0x8a2bb8,
    .path = 0xb85400,
    .solution = 0x8a2bb8,
    .text = 0x1b2e3a,
    .ramp = { 0xffe6a0, 0xbde9cf, 0xb5d8f7, 0xd9c4f2 },
  },
  [MM_THEME_DARK] = {
    .style = MM_MAZE_STYLE_HEDGE,
    .floor = 0x0e1720,
    .chequer = 0x141f2a,
    .grid_line = 0x2e3f51,
    .wall = 0x318e74,
    .hedge = { 0x3f9a6b, 0x22827d },
    .lip = 0x12463f,
    .on_wall = 0xedf2f5,
    .fog = 0x2a3949,
    .start = 0x6fd3e0,
    .exit = 0xffd166,
    .flag_tile = 0xffd166,
    .flag_pole = 0x1b2e3a,
    .on_marker = 0x0e1720,
    .ball = 0xff5a55,
    .gold = 0xffd166,
    .visited = 0x15483a,
    .dot = 0xa0b0bd,
    .frontier = 0xe5a6ff,
    .path = 0xf7b267,
    .solution = 0xe5a6ff,
    .text = 0xedf2f5,
    .ramp = { 0x4a3f16, 0x15483a, 0x183c66, 0x43285f },
  },
  [MM_THEME_HIGH_CONTRAST] = {
    .style = MM_MAZE_STYLE_FLAT,
    .floor = 0xffffff,
    .grid_line = 0xc8c8c8,
    .wall = 0x000000,
    .fog = 0x8c8c8c,
    .start = 0x0040c0,
    .exit = 0x00602c,
    .on_marker = 0xffffff,
    .ball = 0xd00000,
    .gold = 0x8a6000,
    .lip = 0x000000,
    .on_wall = 0xffffff,
    .flag_tile = 0x00602c,
    .flag_pole = 0xffffff,
    .dot = 0x000000,
    .visited = 0xb4d2ff,
    .frontier = 0x600098,
    .path = 0xa84400,
    .solution = 0x007838,
    .text = 0x000000,
    .ramp = { 0xfff7a0, 0x90e8a8, 0x70b4ff, 0xc080f0 },
  },
  [MM_THEME_HIGH_CONTRAST_DARK] = {
    .style = MM_MAZE_STYLE_FLAT,
    .floor = 0x000000,
    .grid_line = 0x404040,
    .wall = 0xffffff,
    .fog = 0x686868,
    .start = 0x80c0ff,
    .exit = 0x60ff98,
    .on_marker = 0x000000,
    .ball = 0xff3030,
    .gold = 0xffe040,
    .lip = 0xffffff,
    .on_wall = 0x000000,
    .flag_tile = 0x60ff98,
    .flag_pole = 0x000000,
    .dot = 0xffffff,
    .visited = 0x1c4078,
    .frontier = 0xe8b8ff,
    .path = 0xffb050,
    .solution = 0x40e080,
    .text = 0xffffff,
    .ramp = { 0x786800, 0x007048, 0x0048a8, 0x580090 },
  },
};

static const MmMazePalette paper = {
  .style = MM_MAZE_STYLE_PAPER,
  .floor = 0xffffff,
  .grid_line = 0xffffff,
  .wall = 0x000000,
  .fog = 0xd8d8d8,
  .start = 0x2f6fd6,
  .exit = 0x18864f,
  .on_marker = 0xffffff,
  .ball = 0xe01b24,
  .lip = 0x000000,
  .on_wall = 0xffffff,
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

const MmMazePalette *
mm_maze_palette_get_monochrome (void)
{
  /* What is left out is black. */
  static const MmMazePalette monochrome = {
    .style = MM_MAZE_STYLE_PAPER,
    .floor = 0xffffff,
    .grid_line = 0xffffff,
    .on_marker = 0xffffff,
    .on_wall = 0xffffff,
    .solution = 0x808080,
  };

  return &monochrome;
}

MmColor
mm_maze_palette_get_distance (const MmMazePalette *self, double fraction)
{
  double place = CLAMP (fraction, 0, 1) * (MM_MAZE_RAMP_STOPS - 1);
  int stop = MIN ((int) place, MM_MAZE_RAMP_STOPS - 2);

  return mm_color_mix (self->ramp[stop], self->ramp[stop + 1], place - stop);
}

MmColor
mm_maze_palette_get_visit (const MmMazePalette *self, double fraction)
{
  return mm_maze_palette_get_distance (self, fraction * (MM_MAZE_RAMP_STOPS - 2) /
                                                 (MM_MAZE_RAMP_STOPS - 1));
}
