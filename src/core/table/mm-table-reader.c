/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-table-reader.h"

#include "mm-literal-reader.h"
#include "mm-table-lines.h"

GPtrArray *
mm_table_read (MmTextSource *source, const MmTableRules *rules, GError **error)
{
  g_autoptr (GPtrArray) grids =
      g_ptr_array_new_with_free_func ((GDestroyNotify) mm_symbol_grid_free);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MmTableLine));
  MmSymbolGrid *grid;

  source->rules = rules;
  if (!mm_literals_read (source, grids, error))
    return NULL;
  if (grids->len > 0)
    return g_steal_pointer (&grids);

  if (!mm_table_lines_split (lines, source, source->text, (gsize) (source->end - source->text),
                             source->text, error) ||
      (grid = mm_table_lines_read (lines, source, error)) == NULL)
    return NULL;

  g_ptr_array_add (grids, grid);
  return g_steal_pointer (&grids);
}
