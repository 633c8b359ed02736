/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "mm-maze-grid.h"
#include "mm-pitch.h"

G_BEGIN_DECLS

/* The blocks of a grid whose byte in a layer, masked, has a given value. */
typedef struct
{
  const guint8 *layer;
  guint8 mask;
  guint8 value;
} MmMazeRegion;

/* The radii of a shape's corners, which are reduced where its sides are too short for them. */
typedef struct
{
  double convex;
  double concave;
} MmMazeCorners;

/* Adds to @cr's path the outline of the part of @region within @area. Blocks that touch, even by a
 * corner, join into one shape. */
void mm_maze_outline (cairo_t *cr,
                      const MmMazeGrid *grid,
                      MmMazeRegion region,
                      MmArea area,
                      MmPitch pitch,
                      MmMazeCorners corners);

G_END_DECLS
