/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"

G_BEGIN_DECLS

/* Keeps each cell's chance of holding a mine on the board while that is switched on.
 * Action: probabilities. */
#define MM_TYPE_MINES_OVERLAY (mm_mines_overlay_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesOverlay, mm_mines_overlay, MM, MINES_OVERLAY, MmMinesPart)

G_END_DECLS
