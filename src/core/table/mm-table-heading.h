/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-row-style.h"
#include "mm-symbol-grid.h"

/* The lines of numbers above a table. Which of them is its size is decided once the rows are read.
 */
typedef struct
{
  MmTableSize lines[8];
  int count;
  gboolean is_complete; /* a size such as "4x2" was met, so any digits that follow are cells */
} MmTableHeading;

/* Removes the empty lines, titles, numbers and legend from the beginning of @lines. The title and
 * the legend go to @grid. Fails if a size is past the limit. */
gboolean mm_table_heading_take (MmTableHeading *self,
                                MmTableLines *lines,
                                const MmRowStyle *style,
                                MmSymbolGrid *grid,
                                GError **error);

/* Tells whether @line, which comes after @rows rows of the table under @self, is a line of numbers
 * that ends the table: the size of the next one, or the "0 0" that ends a contest's input. */
gboolean mm_table_heading_is_next (const MmTableHeading *self,
                                   const MmTableLine *line,
                                   const MmRowStyle *style,
                                   gsize rows);

/* Sets the `stated_size` of the finished @grid, and notes any line of numbers that is left over. */
void mm_table_heading_apply (const MmTableHeading *self, MmSymbolGrid *grid);

/* Notes in @grid that the numbers of @self, which stand below it, were left out. */
void mm_table_heading_leave_out (const MmTableHeading *self, MmSymbolGrid *grid);
