/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-table-lines.h"

G_BEGIN_DECLS

/* The MmTableRules.scan_drawing of Minesweeper. It reads rows that have a character for each cell,
 * if blanks are among the cells or if a frame of `+-|` is drawn round them. */
gboolean mm_board_drawing_scan (const MmTableLines *lines, MmSymbolGrid *grid, GError **error);

G_END_DECLS
