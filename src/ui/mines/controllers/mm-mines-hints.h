/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"

G_BEGIN_DECLS

/* Helps a player who asks: with a hint and its proof, or a glimpse of the mines.
 * Actions: hint, peek. */
#define MM_TYPE_MINES_HELPER (mm_mines_helper_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesHelper, mm_mines_helper, MM, MINES_HELPER, MmMinesPart)

G_END_DECLS
