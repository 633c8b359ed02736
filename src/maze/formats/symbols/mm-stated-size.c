/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-symbol-interpreter.h"

#include <glib/gi18n.h>

#include "mm-parsed-maze.h"
#include "mm-text.h"

static gboolean
has_size (const MmSymbolGrid *table, guint64 rows, guint64 columns)
{
  return (rows == (guint64) table->rows && columns == (guint64) table->columns) ||
         (2 * rows + 1 == (guint64) table->rows && 2 * columns + 1 == (guint64) table->columns);
}

void
mm_stated_size_restore_margins (MmSymbolGrid *table)
{
  const guint64 *sides = table->stated_size.numbers;
  gint64 missing;
  int left;

  if (table->stated_size.n_numbers < 2 || table->symbols[MM_SYMBOL_BLANK].count == 0 ||
      table->thin_walls || (sides[0] != (guint64) table->rows && sides[1] != (guint64) table->rows))
    return;

  missing = (gint64) (sides[0] + sides[1]) - table->rows - table->columns;
  left = (int) CLAMP (missing, 0, table->margins.left);
  if (missing > 0 && missing - left <= MAX (table->margins.right, 1) &&
      table->columns + missing <= MM_MAZE_MAX_SIDE)
    mm_symbol_grid_add_margins (table,
                                (MmTableMargins){ .left = left, .right = (int) missing - left });
}

gboolean
mm_stated_size_check (MmSymbolGrid *table, char **notes, GError **error)
{
  const MmTableSize *size = &table->stated_size;
  guint64 first = size->numbers[0];
  guint64 second = size->numbers[size->n_numbers > 1];

  if (size->n_numbers == 0 || has_size (table, first, second) || has_size (table, second, first) ||
      (size->n_numbers == 1 && first == (guint64) table->rows))
    return TRUE;

  /* A lone number that gives the width may mean a square maze that has lost its last rows. */
  if (size->n_numbers > 1 || (first == (guint64) table->columns && table->rows < table->columns))
    return mm_text_source_fail (
        table->source, size->place, error,
        _("The size is given as %d × %d, but the maze is %d × %d. Correct the size or the rows."),
        (int) first, (int) second, table->rows, table->columns);

  mm_text_append (notes, _("The numbers on line %zu were left out."),
                  mm_text_source_get_line (table->source, size->place));
  return TRUE;
}
