/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-messages.h"

/* Keeps each cell's chance of holding a mine on the board while that is switched on.
 * Action: probabilities. */
#define MM_TYPE_MINES_PROBABILITIES (mm_mines_probabilities_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesProbabilities,
                      mm_mines_probabilities,
                      MM,
                      MINES_PROBABILITIES,
                      MmPageController)
