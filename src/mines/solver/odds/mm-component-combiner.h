/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-count.h"

G_BEGIN_DECLS

/* Ties independent regions and the interior (the unknown cells that touch no number) together
 * through the one thing they share: the mine count. */
typedef struct _MmRegionCombiner MmRegionCombiner;

MmRegionCombiner *mm_region_combiner_new (void);
void mm_region_combiner_free (MmRegionCombiner *self);

/* Returns the number of ways to lay @mines in all, over the @n_regions @regions and @n_interior
 * further cells. The cost is the square of the regions' total length. */
MmCount mm_region_combiner_count (MmRegionCombiner *self,
                                  const MmSpread *regions,
                                  int n_regions,
                                  int n_interior,
                                  int mines);

/* After a count that was not zero, works out each region's outside, and returns the risk of an
 * interior cell. */
double mm_region_combiner_share (MmRegionCombiner *self);

/* Returns, for each item of region @index, the ways to lay the remaining mines outside it. */
const MmCount *mm_region_combiner_get_outside (const MmRegionCombiner *self, int index);

G_END_DECLS
