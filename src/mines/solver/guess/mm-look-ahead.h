/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-what-if.h"

G_BEGIN_DECLS

/* Chooses a guess by what it may lead to, where the layouts are too many to search. */
typedef struct _MmLookAhead MmLookAhead;

MmLookAhead *mm_look_ahead_new (void);
void mm_look_ahead_free (MmLookAhead *self);

/* Returns the unknown site with the best prospects in the position of @odds, on which @what_if is
 * started, given the @stakes of mm_fifty_fifty_survey(). Returns 0 if no site that it could afford
 * to weigh can reveal anything. */
int mm_look_ahead_choose (MmLookAhead *self,
                          MmWhatIf *what_if,
                          const MmOdds *odds,
                          const double *stakes);

G_END_DECLS
