/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-painter.h"

/* Tells whether the block at @index in the layers is part of a shape. */
typedef gboolean (*MmMazeRegion) (const MmMazeScene *scene, gsize index);

/* The radii of a shape's corners, which are reduced where its sides are too short for them. */
typedef struct
{
  double convex;
  double concave;
} MmMazeCorners;

/* Adds to @cr's path the outline of the part of @region within @area, or of all of @area for NULL.
 * Blocks that touch, even by a corner, join into one shape. */
void mm_maze_outline (cairo_t *cr,
                      const MmMazeScene *scene,
                      MmMazeRegion region,
                      MmArea area,
                      MmMazeCorners corners);
