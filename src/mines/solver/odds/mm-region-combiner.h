/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-count.h"

G_BEGIN_DECLS

/* Ties independent regions and the interior (the unknown cells that touch no number) together
 * through the one thing they share: the mine count. */
typedef struct _MmBalance MmBalance;

MmBalance *mm_balance_new (void);
void mm_balance_free (MmBalance *self);

/* Returns the number of ways to lay @mines in all, over the @n_regions @regions and @n_interior
 * further cells. The cost is the square of the regions' total length. */
MmCount mm_balance_count (MmBalance *self,
                          const MmSpread *regions,
                          int n_regions,
                          int n_interior,
                          int mines);

/* After a count that was not zero, works out each region's outside, and returns the risk of an
 * interior cell. */
double mm_balance_share (MmBalance *self);

/* Returns, for each item of region @index, the ways to lay the remaining mines outside it. */
const MmCount *mm_balance_get_outside (const MmBalance *self, int index);

G_END_DECLS
