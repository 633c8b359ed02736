/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-table-lines.h"

G_BEGIN_DECLS

/* The size that the lines above a maze announce. */
typedef struct
{
  guint64 sides[2]; /* in either order, in blocks or in rooms */
  int n_sides;
  const char *place;
} MmTableHeading;

/* Removes the titles, sizes and legend above the rows of @lines, and any prose below them. The
 * title and the legend go to @grid. Fails if the size is past the limit. */
gboolean mm_table_heading_take (MmTableHeading *self,
                                MmTableLines *lines,
                                MmSymbolGrid *grid,
                                GError **error);

/* Finishes @grid, and fails unless it has the size that was announced. */
gboolean mm_table_heading_finish (const MmTableHeading *self, MmSymbolGrid *grid, GError **error);

G_END_DECLS
