/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

/* The eight points of the compass, clockwise. Keys choose doors by them, and doors are named by
 * them. No two doors of a room have the same heading. */
typedef enum
{
  MM_HEADING_UP,
  MM_HEADING_UP_RIGHT,
  MM_HEADING_RIGHT,
  MM_HEADING_DOWN_RIGHT,
  MM_HEADING_DOWN,
  MM_HEADING_DOWN_LEFT,
  MM_HEADING_LEFT,
  MM_HEADING_UP_LEFT,
} MmHeading;

#define MM_N_HEADINGS 8

static inline MmHeading
mm_heading_opposite (MmHeading heading)
{
  return (heading + MM_N_HEADINGS / 2) % MM_N_HEADINGS;
}

/* Returns the heading that is nearest to the direction of @port of @cell. */
MmHeading mm_heading_of_port (const MmMazeGrid *grid, MmMazeCell cell, MmPort port);

/* Returns the translated word for @heading, in lower case. */
const char *mm_heading_get_name (MmHeading heading);

/* Finds the door of @cell that is nearest to @heading, if any leads roughly that way. Of two that
 * are equally near, it takes one to a room without MM_WALK_MARK_VISITED in @marks, which may be
 * NULL. */
gboolean mm_heading_find_door (const MmMazeGrid *grid,
                               MmMazeCell cell,
                               MmHeading heading,
                               const guint8 *marks,
                               MmPort *port);
