/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-messages.h"

/* Writes the bar's message for the session's mode, and explains a loss. The other controllers write
 * only to answer an action, so their order does not matter. */
#define MM_TYPE_MINES_RESULTS (mm_mines_results_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesResults, mm_mines_results, MM, MINES_RESULTS, MmPageController)
