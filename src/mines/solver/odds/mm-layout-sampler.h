/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-layout.h"
#include "mm-odds.h"

/* Returns one of the layouts that @odds has counted, each being equally likely. The odds must be
 * exact. @start is MM_NO_CELL, or a cell that is safe in all of those layouts. */
MmLayout *mm_layout_sample (const MmOdds *odds, MmCell start, MmRandom *random);
