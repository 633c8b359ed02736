/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "mm-maze-grid.h"
#include "mm-maze-line.h"
#include "mm-maze-path.h"
#include "mm-pitch.h"

G_BEGIN_DECLS

/* A maze as it is saved, exported or printed. Every field is borrowed. */
typedef struct
{
  MmMazeGrid *grid;
  const char *name;     /* may be NULL */
  gboolean thin_walls;  /* heeded where the grid is a lattice */
  MmMazePath *solution; /* drawn in pictures; may be NULL */
} MmMazeFigure;

/* Returns a new line along the solution, or NULL if @self has none. */
MmTableLine *mm_maze_figure_trace_solution (const MmMazeFigure *self);

/* Returns the pitch at which a room of @self is @room pixels wide. */
MmPitch mm_maze_figure_get_pitch (const MmMazeFigure *self, int room);

/* Draws a faint line round a grid of blocks, whose open border would else run into the paper. */
void mm_maze_figure_draw_edge (const MmMazeGrid *grid, cairo_t *cr, MmPitch pitch);

/* Returns the width of @self for a height of 1, as mm_maze_figure_draw() draws it. */
double mm_maze_figure_get_aspect (const MmMazeFigure *self);

/* Draws @self for paper, as large as fits @area and centred in it. A maze too large for vector art
 * becomes a stencil of one bit a block. */
void mm_maze_figure_draw (const MmMazeFigure *self, cairo_t *cr, cairo_rectangle_t area);

G_END_DECLS
