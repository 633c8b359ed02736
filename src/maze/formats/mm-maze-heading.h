/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-lines.h"

G_BEGIN_DECLS

/* The size that the lines above a maze announce. */
typedef struct
{
  guint64 sides[2]; /* in either order, in blocks or in rooms */
  int n_sides;
  const char *place;
} MmMazeHeading;

/* Removes the titles, sizes and legend above the rows of @lines, and any prose below them. The
 * title and the legend go to @sheet. Fails if the size is past the limit. */
gboolean
mm_maze_heading_take (MmMazeHeading *self, MmMazeLines *lines, MmMazeSheet *sheet, GError **error);

/* Finishes @sheet, and fails unless it has the size that was announced. */
gboolean mm_maze_heading_finish (const MmMazeHeading *self, MmMazeSheet *sheet, GError **error);

G_END_DECLS
