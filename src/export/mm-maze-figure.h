/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "mm-maze-grid.h"
#include "mm-maze-line.h"
#include "mm-maze-path.h"
#include "mm-pitch.h"

/* A maze as it is saved, exported or printed. Every field is borrowed. */
typedef struct
{
  MmMazeGrid *grid;
  const char *name;      /* may be NULL */
  gboolean thin_walls;   /* ignored unless the grid is a lattice of rooms */
  MmMazePath *solution;  /* drawn in pictures; may be NULL */
  gboolean values;       /* pictures write each block's value, and number the rows and columns */
  gboolean square_walls; /* draws thin walls on paper as a bitmap, which is far faster */
  gboolean monochrome;
  double wall_width; /* in points, for a maze with a tiling on paper; 0 for the usual width */
} MmMazeFigure;

/* Tells whether @self asks for values and is small enough for them to be read. */
gboolean mm_maze_figure_shows_values (const MmMazeFigure *self);

/* Returns the width of the strips above and left of the grid that hold the numbers of the columns
 * and rows, at @pitch. It is 0 unless values show. */
int mm_maze_figure_measure_rulers (const MmMazeFigure *self, MmPitch pitch);

/* Draws those numbers, for a grid whose top left corner is at the origin. */
void mm_maze_figure_draw_rulers (const MmMazeFigure *self, cairo_t *cr, MmPitch pitch);

/* Returns a new line along the solution, or NULL if @self has none. */
MmMazeLine *mm_maze_figure_trace_solution (const MmMazeFigure *self);

/* Returns the block sizes at which a room of @self is @room pixels wide. */
MmPitch mm_maze_figure_get_pitch (const MmMazeFigure *self, int room);

/* Draws a faint line round a grid of blocks, so that an open border stands out from the paper. */
void mm_maze_figure_draw_edge (const MmMazeGrid *grid, cairo_t *cr, MmPitch pitch);

/* Returns the ratio of width to height of @self, as mm_maze_figure_draw() draws it. */
double mm_maze_figure_get_aspect (const MmMazeFigure *self);

/* Draws @self for paper, as large as fits @area and centred in it. A maze too large for vector art
 * is drawn as a bitmap with one bit for each block. */
void mm_maze_figure_draw (const MmMazeFigure *self, cairo_t *cr, cairo_rectangle_t area);
