/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-symbol-list.h"

MmSymbolList
mm_symbol_list_for_grid (const MmSymbolGrid *grid)
{
  MmSymbolList self = { 0 };

  for (int code = 1; code < MM_N_SYMBOL_CODES; code++)
    {
      gsize count = grid->symbols[code].count;
      int at = self.length;

      if (count == 0)
        continue;

      for (; at > 0 && grid->symbols[self.codes[at - 1]].count < count; at--)
        self.codes[at] = self.codes[at - 1];
      self.codes[at] = (guint8) code;
      self.length++;
    }

  return self;
}

GStrv
mm_symbol_list_dup_names (const MmSymbolList *self, const MmSymbolGrid *grid)
{
  GStrv names = g_new0 (char *, (gsize) self->length + 1);

  for (int i = 0; i < self->length; i++)
    names[i] = mm_symbol_grid_dup_name (grid, self->codes[i]);

  return names;
}
