/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways in which cells are laid out on a line. Each scanner adds a row to @grid for each line,
 * or leaves @grid empty if @lines are laid out in another way. There is at least one line. */

#pragma once

#include "mm-symbol-grid.h"
#include "mm-table-lines.h"

/* Emoji and their names, as Discord writes them, hidden or not: ||:one:||||:bomb:||. */
gboolean mm_spoiler_rows_match (const MmTableLines *lines);
gboolean mm_spoiler_rows_scan (const MmTableLines *lines, MmSymbolGrid *grid, GError **error);

/* A bar between every two cells, perhaps with ruled lines between the rows, as in Markdown. */
gboolean mm_barred_rows_scan (const MmTableLines *lines, MmSymbolGrid *grid, GError **error);

/* Fields between commas, semicolons or tabs. */
gboolean mm_delimited_rows_scan (const MmTableLines *lines, MmSymbolGrid *grid, GError **error);

/* Characters or words, packed or with spaces between. This layout takes any text. */
gboolean mm_character_rows_scan (const MmTableLines *wrapped, MmSymbolGrid *grid, GError **error);

/* Moves the first field of *@rest, less its quotes and the spaces around it, to *@field. Returns
 * FALSE if there is none left. A separator between double quotes is part of the field. */
gboolean mm_table_line_take_field (MmTableLine *rest, char separator, MmTableLine *field);
