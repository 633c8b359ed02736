/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-what-if.h"

/* Looks for possible fifty-fifties in the position of @odds, on which @what_if is started. Returns
 * a cell that is safe unless it is part of one, so that waiting gains nothing. If there is none,
 * returns 0 and fills @discounts: for each cell, the share of all layouts in which a fifty-fifty
 * that involves the cell would lose the game anyway. */
int mm_fifty_fifty_find (MmWhatIf *what_if, const MmOdds *odds, double *discounts);
