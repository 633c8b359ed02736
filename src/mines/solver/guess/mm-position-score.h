/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-what-if.h"

G_BEGIN_DECLS

/* How promising a position looks, without looking further. */
typedef struct
{
  int n_safe;   /* the safe cells that can reveal something, counted up to a handful */
  double value; /* its chance of a win, against 1 for a position with plenty of them */
} MmPositionScore;

/* Judges @outcome, while its site is open in @terrain. */
MmPositionScore mm_position_score_judge (const MmCountingGrid *terrain, const MmOutcome *outcome);

G_END_DECLS
