/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"

G_BEGIN_DECLS

/* Says on the bar how the player's game stands, explains a loss, and enters results in the history.
 */
#define MM_TYPE_MINES_REPORTER (mm_mines_reporter_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesReporter, mm_mines_reporter, MM, MINES_REPORTER, MmMinesPart)

G_END_DECLS
