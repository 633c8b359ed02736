/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-messages.h"

G_BEGIN_DECLS

/* Says on the bar how the player's game stands, explains a loss, and enters results in the history.
 */
#define MM_TYPE_MINES_RESULTS (mm_mines_results_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesResults, mm_mines_results, MM, MINES_RESULTS, MmPageController)

G_END_DECLS
