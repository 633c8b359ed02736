/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-what-if.h"

G_BEGIN_DECLS

/* Looks for the coin tosses that the position of @odds, on which @what_if is started, may hide.
 * Sets the item of
 * @stakes, by site, to the share of all layouts that such tosses would lose and that revealing the
 * site forestalls. Returns a site that is safe unless it is part of a toss, so that nothing is
 * gained by putting it off; or 0, and only then are the stakes complete. */
int mm_fifty_fifty_survey (MmWhatIf *what_if, const MmOdds *odds, double *stakes);

G_END_DECLS
