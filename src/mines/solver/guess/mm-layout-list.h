/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-counting-grid.h"
#include "mm-vector.h"

#define MM_LAYOUT_LIST_MAX_CELLS 64

/* An explicit list of the layouts of a few cells. A zeroed list is ready to fill. */
typedef struct
{
  int n_cells;
  int cells[MM_LAYOUT_LIST_MAX_CELLS];
  MM_VECTOR (guint64) layouts; /* bit i is set if cell i holds a mine */
} MmLayoutList;

void mm_layout_list_clear (MmLayoutList *self);

/* Lists the ways to lay @mines in the cells of @self, which are unknown and include every unknown
 * neighbour of the constraints that they touch. Returns FALSE if that takes more than @budget
 * steps. @grid is left as it was. */
gboolean mm_layout_list_fill (MmLayoutList *self, MmCountingGrid *grid, int mines, int budget);

/* Returns the listed cells that touch @cell, a bit for each. */
guint64
mm_layout_list_get_neighbors (const MmLayoutList *self, const MmCountingGrid *grid, int cell);
