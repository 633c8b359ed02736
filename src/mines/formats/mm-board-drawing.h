/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-table-lines.h"

G_BEGIN_DECLS

/* The MmTableRules.scan_drawing of Minesweeper. It reads the layouts that only boards have: cells
 * in square brackets, rows inside a frame, and packed rows with blanks among their cells. */
gboolean mm_board_drawing_scan (const MmTableLines *lines, MmSymbolGrid *grid, GError **error);

G_END_DECLS
