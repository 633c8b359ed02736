/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-what-if.h"

G_BEGIN_DECLS

/* A static evaluation of a position, for the leaves of the look-ahead. */
typedef struct
{
  int n_safe;   /* the safe cells that can give new information, counted up to 4 */
  double value; /* its chance of a win, relative to a position with 4 such cells */
} MmPositionScore;

/* Evaluates @outcome, while its cell is open in @grid. */
MmPositionScore mm_position_score_evaluate (const MmCountingGrid *grid, const MmOutcome *outcome);

G_END_DECLS
