/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-distances.h"
#include "mm-maze-line.h"
#include "mm-maze-marks.h"
#include "mm-maze-palette.h"
#include "mm-pitch.h"

/* The thickness of a thin wall, as a fraction of a room: a quarter of the two together. */
#define MM_MAZE_THIN_RATIO (1.0 / 3)

/* How far the start and the exits may overhang the grid, as a fraction of a room. */
#define MM_MAZE_OVERHANG 0.4

/* Everything that a picture of a maze shows. The first three members are required, and the others
 * may be left zero. A layer is an array with one entry a block, indexed by mm_maze_grid_index().
 *
 * Coordinates are pixels from the grid's top left corner. Walls are thin if pitch.even is less than
 * pitch.odd, which only suits a maze whose rooms are at odd rows and columns. From a pitch.odd of 8
 * upward the picture is all vectors, so for print use a pitch such as { 4, 20 } and scale.
 *
 * A maze with a tiling is drawn on a canvas of square cells, as wide as the distance between its
 * rooms. Both pitches are that width, and rows and columns in this header are the canvas's. */
typedef struct
{
  const MmMazeGrid *grid;
  const MmMazePalette *palette;
  MmPitch pitch;

  /* The minimum width of the ball, the start and the exits, in pixels. */
  int min_symbol;

  /* In a tiling, the width of the walls as a fraction of the pitch, or 0 for the usual one. */
  double wall_width;

  const MmMazeLine *solution;
  const MmMazeLine *path;           /* the path that a search is trying */
  const guint8 *marks;              /* a layer of MmSearchMark */
  const guint8 *visit_order;        /* a layer: when the search visits each block, from 0 to 255 */
  const MmMazeDistances *distances; /* as tints, and as numbers unless values or marks show */

  const guint8 *walk; /* a layer of MmWalkMark, which the next two need */
  gboolean trail;
  gboolean fog;
  gboolean finished;      /* the whole trail is gold */
  const MmMazeLine *gold; /* the part of the trail that has turned gold so far */

  gboolean values; /* writes 0 to 4 in the blocks that are large enough */
} MmMazeScene;

/* Paints the part of @scene within @pixels, or all of it for NULL. It does not clip to them. */
void mm_maze_paint (cairo_t *cr, const MmMazeScene *scene, const cairo_rectangle_int_t *pixels);

/* Returns the rows and columns of the canvas of @grid. For blocks they are the grid's own. */
MmArea mm_maze_get_canvas (const MmMazeGrid *grid);

/* Returns the column (x) and the row (y) of the canvas at @point of the maze's plane. */
MmPoint mm_maze_to_canvas (const MmMazeGrid *grid, MmPoint point);

/* Returns the rows and columns of the canvas that hold the cells of @area. */
MmArea mm_maze_area_to_canvas (const MmMazeGrid *grid, MmArea area);

/* In a maze with a tiling, these convert between its plane and pixels. */
MmPoint mm_maze_scene_to_pixels (const MmMazeScene *scene, MmPoint point);
MmPoint mm_maze_scene_to_plane (const MmMazeScene *scene, MmPoint pixels);

/* Returns the centre of @cell of the grid, in pixels. */
MmPoint mm_maze_scene_locate (const MmMazeScene *scene, MmMazeCell cell);

/* Returns the coordinate of the centre of row or column @index, which may be fractional. */
double mm_maze_scene_get_centre (const MmMazeScene *scene, double index);

/* Returns the width of a square that holds any marker, such as the ball, in pixels. */
double mm_maze_scene_get_symbol_size (const MmMazeScene *scene);

/* Paints the ball at a place in the grid. Fractions lie between blocks. If values show, the ball
 * shows the one that it covers. */
void mm_maze_paint_ball (cairo_t *cr, const MmMazeScene *scene, double row, double column);

/* Paints an arrowhead on each cell that @path goes on to, as a hint. */
void mm_maze_paint_hint (cairo_t *cr, const MmMazeScene *scene, const MmMazePath *path);

/* Rings the block that a search is at. */
void mm_maze_paint_search_cell (cairo_t *cr, const MmMazeScene *scene, MmMazeCell cell);

/* Crosses out @cell, which may lie just outside the grid. */
void mm_maze_paint_cross (cairo_t *cr, const MmMazeScene *scene, MmMazeCell cell);
