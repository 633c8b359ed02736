/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-drill.h"

/* Each of these fills in @drill, whose pattern is set. */

/* Builds a position round the pattern's shape. */
void mm_drill_plant (MmDrill *drill, gboolean needs_safe_cell, MmRandom *random);

/* Plays random games until the pattern, which has no shape, comes up with a safe cell. */
void mm_drill_find_in_games (MmDrill *drill, MmRandom *random);

/* Returns the position that @grid knows of @layout: its open cells, and its known mines. */
MmPosition *mm_drill_read_position (const MmDeductionGrid *grid, const MmLayout *layout);
