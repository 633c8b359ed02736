/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-theme.h"

#define MM_MAZE_RAMP_STOPS 4

/* The colours of a maze. */
typedef struct
{
  MmColor floor;
  MmColor grid_line; /* the lines between the floor's blocks */
  MmColor wall;
  MmColor fog;
  MmColor start;
  MmColor exit;
  MmColor on_marker; /* text and symbols on the ball, the start and the exits */
  MmColor ball;
  MmColor trail;
  MmColor visited;
  MmColor frontier;
  MmColor path; /* the path that a search is trying */
  MmColor solution;
  MmColor text;                     /* on the floor; text on a wall has the floor's colour */
  MmColor ramp[MM_MAZE_RAMP_STOPS]; /* distances, from near to far */
} MmMazePalette;

const MmMazePalette *mm_maze_palette_get (MmTheme theme);

/* Returns the palette for print and export: black walls on white, legible without colour. */
const MmMazePalette *mm_maze_palette_get_paper (void);

/* Returns the colour of a distance that is @fraction (0 to 1) of the greatest. */
MmColor mm_maze_palette_get_distance (const MmMazePalette *self, double fraction);
