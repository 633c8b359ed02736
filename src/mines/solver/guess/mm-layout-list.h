/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-counting-grid.h"
#include "mm-vector.h"

G_BEGIN_DECLS

#define MM_LAYOUT_LIST_MAX_SITES 64

/* Every layout of a few sites, one by one. A zeroed listing is ready to fill. */
typedef struct
{
  int n_sites;
  int sites[MM_LAYOUT_LIST_MAX_SITES];
  MM_VECTOR (guint64) layouts; /* bit i is set if site i holds a mine */
} MmLayoutList;

void mm_layout_list_clear (MmLayoutList *self);

/* Lists the ways to lay @mines in the sites of @self, which are unknown and include every unknown
 * neighbour of the clues that they touch. Returns FALSE if that takes more than @budget steps.
 * @terrain is left as it was. */
gboolean mm_layout_list_fill (MmLayoutList *self, MmCountingGrid *terrain, int mines, int budget);

/* Returns the listed sites that touch @site, a bit for each. */
guint64
mm_layout_list_get_neighbors (const MmLayoutList *self, const MmCountingGrid *terrain, int site);

G_END_DECLS
