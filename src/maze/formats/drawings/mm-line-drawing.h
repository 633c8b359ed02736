/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-table-lines.h"

G_BEGIN_DECLS

/* If @lines draw a maze with thin walls, puts its blocks in @table; otherwise leaves @table empty.
 * This is the maze's MmTableRules.scan_drawing. */
gboolean mm_line_drawing_scan (const MmTableLines *lines, MmSymbolGrid *table, GError **error);

G_END_DECLS
