/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-counting-grid.h"
#include "mm-vector.h"

G_BEGIN_DECLS

#define MM_LISTING_MAX_SITES 64

/* Every layout of a few sites, one by one. A zeroed listing is ready to fill. */
typedef struct
{
  int n_sites;
  int sites[MM_LISTING_MAX_SITES];
  MM_VECTOR (guint64) layouts; /* bit i is set if site i holds a mine */
} MmListing;

void mm_listing_clear (MmListing *self);

/* Lists the ways to lay @mines in the sites of @self, which are unknown and include every unknown
 * neighbour of the clues that they touch. Returns FALSE if that takes more than @budget steps.
 * @terrain is left as it was. */
gboolean mm_listing_fill (MmListing *self, MmTerrain *terrain, int mines, int budget);

/* Returns the listed sites that touch @site, a bit for each. */
guint64 mm_listing_get_neighbors (const MmListing *self, const MmTerrain *terrain, int site);

G_END_DECLS
