/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-table-reader.h"

#include <string.h>

#include "mm-literal-reader.h"
#include "mm-table-lines.h"

GPtrArray *
mm_table_read (MmTextSource *source, const MmTableRules *rules, GError **error)
{
  g_autoptr (GPtrArray) grids =
      g_ptr_array_new_with_free_func ((GDestroyNotify) mm_symbol_grid_free);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MmTableLine));
  const char *text = rules->from != NULL ? rules->from : source->text;

  source->rules = rules;
  source->unread = NULL;
  if (rules->from == NULL && !mm_literals_read (source, grids, error))
    return NULL;
  if (grids->len > 0)
    return g_steal_pointer (&grids);

  if (rules->rows_only)
    {
      text += strspn (text, "\n");
      text += strcspn (text, "\n");
    }

  if (!mm_table_lines_split (lines, source, text, (gsize) (source->end - text), text, error) ||
      !mm_table_lines_read_all (lines, source, grids, error))
    return NULL;

  return g_steal_pointer (&grids);
}
