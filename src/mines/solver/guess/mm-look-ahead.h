/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-what-if.h"

/* Chooses a guess by what it may lead to, where the layouts are too many to search. */
typedef struct _MmLookAhead MmLookAhead;

MmLookAhead *mm_look_ahead_new (void);
void mm_look_ahead_free (MmLookAhead *self);

/* Returns the best unknown cell to guess in the position of @odds, on which @what_if is started,
 * given the @discounts of mm_fifty_fifty_find(). Returns 0 if none of the cells that were scored
 * within the budget can give new information. */
int mm_look_ahead_choose (MmLookAhead *self,
                          MmWhatIf *what_if,
                          const MmOdds *odds,
                          const double *discounts);

/* A static evaluation of a position, for the leaves of the look-ahead. */
typedef struct
{
  int n_safe;    /* the safe cells that can give new information, counted up to 4 */
  double value;  /* its chance of a win, relative to a position with 4 such cells */
  double safety; /* no cell that can give new information is likelier to be safe */
} MmPositionScore;

/* Evaluates @outcome, while its cell is open in @grid. */
MmPositionScore mm_position_score_evaluate (const MmCountingGrid *grid, const MmOutcome *outcome);
