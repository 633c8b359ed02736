/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-count.h"

/* Combines the layout counts of independent components and of the interior (the unknown cells that
 * touch no number), which depend on each other only through the mine count. */
typedef struct _MmComponentCombiner MmComponentCombiner;

MmComponentCombiner *mm_component_combiner_new (void);
void mm_component_combiner_free (MmComponentCombiner *self);

/* Returns the number of ways to lay @mines in all, over the @n_components @components and
 * @n_interior further cells. The cost is the square of the components' total length. */
MmCount mm_component_combiner_count (MmComponentCombiner *self,
                                     const MmCountsByMines *components,
                                     int n_components,
                                     int n_interior,
                                     int mines);

/* After a count that was not zero, computes the counts for mm_component_combiner_get_outside(), and
 * returns the risk of an interior cell. */
double mm_component_combiner_propagate (MmComponentCombiner *self);

/* Returns, for each item of component @index, the ways to lay the remaining mines outside it. */
const MmCount *mm_component_combiner_get_outside (const MmComponentCombiner *self, int index);

/* After a count that was not zero, draws how many mines each component holds, in proportion to the
 * layouts that have those numbers. Fills in @mines by component, and returns the interior's share.
 * @mines has room for at least one item. */
int mm_component_combiner_draw (const MmComponentCombiner *self, MmRandom *random, int *mines);
