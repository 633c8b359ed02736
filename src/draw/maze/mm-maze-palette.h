/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-theme.h"

#define MM_MAZE_RAMP_STOPS 4

/* How a maze is drawn. */
typedef enum
{
  MM_MAZE_STYLE_HEDGE, /* shaded hedges on sand */
  MM_MAZE_STYLE_FLAT,  /* the same shapes without shading, for high contrast */
  MM_MAZE_STYLE_PAPER, /* plain shapes that print well, and that can be read back from a picture */
} MmMazeStyle;

/* The style and the colours of a maze. */
typedef struct
{
  MmMazeStyle style;
  MmColor floor;
  MmColor chequer;   /* every other block of the floor, in the hedge style */
  MmColor grid_line; /* the edge of the floor and, in the flat style, the lines between blocks */
  MmColor wall;      /* a wall without shading */
  MmColor hedge[2];  /* a shaded wall, at the maze's top left and bottom right */
  MmColor lip;       /* the side of a shaded wall, and the background of a wall's value */
  MmColor on_wall;   /* a wall's value */
  MmColor fog;
  MmColor start;
  MmColor exit;
  MmColor flag_tile; /* what the exit's chequered flag stands on */
  MmColor flag_pole;
  MmColor on_marker; /* text on the ball, the start and the exits */
  MmColor ball;      /* also its thread */
  MmColor gold;      /* the thread, once the ball has reached an exit */
  MmColor visited;   /* a visited block, where the order of the visits is not shown */
  MmColor dot;       /* on a visited block */
  MmColor frontier;
  MmColor path; /* the path that a search is trying */
  MmColor solution;
  MmColor text;                     /* on the floor */
  MmColor ramp[MM_MAZE_RAMP_STOPS]; /* from near to far; a search uses all but the last */
} MmMazePalette;

const MmMazePalette *mm_maze_palette_get (MmTheme theme);

/* Returns the palette for print and export: black walls on white, legible without colour. */
const MmMazePalette *mm_maze_palette_get_paper (void);

/* Returns the same in black and grey only. */
const MmMazePalette *mm_maze_palette_get_monochrome (void);

/* Returns the colour of a distance that is @fraction (0 to 1) of the greatest. */
MmColor mm_maze_palette_get_distance (const MmMazePalette *self, double fraction);

/* Returns the colour of a block that a search visits after @fraction (0 to 1) of its steps. */
MmColor mm_maze_palette_get_visit (const MmMazePalette *self, double fraction);
