/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-what-if.h"

G_BEGIN_DECLS

/* Returns the unknown site with the best prospects in the position of the started @what_if, given
 * the @stakes of mm_toss_survey(); or 0 if the budget is spent before any is weighed. */
int mm_look_ahead (MmWhatIf *what_if, const MmOdds *odds, const double *stakes);

G_END_DECLS
