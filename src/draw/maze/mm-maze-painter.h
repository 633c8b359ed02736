/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-distances.h"
#include "mm-maze-line.h"
#include "mm-maze-marks.h"
#include "mm-maze-palette.h"
#include "mm-pitch.h"

G_BEGIN_DECLS

/* How thick a thin wall is, as a part of a room. */
#define MM_MAZE_THIN_RATIO 0.2

/* How far the start, the exit and the ball may overhang the grid, as a part of a room. */
#define MM_MAZE_OVERHANG 0.4

/* Everything that a picture of a maze shows. The first three members are required; leave the rest
 * zero to do without. Layers have an entry for each block, as mm_maze_grid_index() places them.
 *
 * Coordinates are pixels from the grid's top left corner. Where pitch.even is less than pitch.odd
 * the walls are thin, which suits only a lattice. From a pitch.odd of 8 on, all is vector art: for
 * a page, take a pitch such as { 4, 20 } or { 20, 20 } and scale the context. */
typedef struct
{
  const MmMazeGrid *grid;
  const MmMazePalette *palette;
  MmPitch pitch;

  /* The least width of the ball and the ends, in pixels, which keeps them and the lines visible
   * however small the blocks are. */
  int min_symbol;

  const MmMazeLine *solution;
  const MmMazeLine *path;           /* that a search is trying */
  const guint8 *marks;              /* a layer of MmSearchMark */
  const MmMazeDistances *distances; /* as tints, and as numbers unless values or marks show */

  const guint8 *walk; /* a layer of MmWalkMark, which the next two need */
  gboolean trail;
  gboolean fog;

  gboolean values; /* writes 0 to 4 in the blocks that are large enough */
} MmMazeScene;

/* Paints the part of @scene within @pixels, or all of it for NULL. It does not clip to them. */
void mm_maze_paint (cairo_t *cr, const MmMazeScene *scene, const cairo_rectangle_int_t *pixels);

/* Returns the pixel, along either axis, of the centre of block @index or of a place between two. */
double mm_maze_scene_get_centre (const MmMazeScene *scene, double index);

/* Returns how wide the start and the exits are, in pixels. The ball is no wider. */
double mm_maze_scene_get_symbol_size (const MmMazeScene *scene);

/* Paints the ball at a place in the grid. Fractions lie between blocks. If values show, the ball
 * bears the one that it covers. */
void mm_maze_paint_ball (cairo_t *cr, const MmMazeScene *scene, double row, double column);

/* Paints an arrowhead on each cell that @path goes on to, as a hint. */
void mm_maze_paint_hint (cairo_t *cr, const MmMazeScene *scene, const MmMazePath *path);

/* Rings the block that a search is at. */
void mm_maze_paint_search_cell (cairo_t *cr, const MmMazeScene *scene, MmMazeCell cell);

/* Crosses out @cell, which may lie just outside the grid. */
void mm_maze_paint_cross (cairo_t *cr, const MmMazeScene *scene, MmMazeCell cell);

G_END_DECLS
