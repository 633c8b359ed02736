/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-symbol-roles.h"

#include <string.h>

#define BATCH_CELLS 1024

void
mm_symbol_roles_init (MmSymbolRoles *self, MmSymbolGrid *table, const MmMazeSymbols *imposed)
{
  gsize on_border[MM_N_SYMBOL_CODES] = { 0 };

  self->table = table;
  self->imposed = imposed;
  self->end = self->symbols;

  for (int row = 0; row < table->rows; row++)
    {
      const guint8 *cells = table->cells + (gsize) row * (gsize) table->columns;
      int step = row == 0 || row == table->rows - 1 ? 1 : MAX (table->columns - 1, 1);

      for (int column = 0; column < table->columns; column += step, self->border++)
        on_border[cells[column]]++;
    }

  for (int code = 1; code < MM_N_SYMBOL_CODES; code++)
    if (table->symbols[code].count > 0)
      {
        char *name = mm_symbol_grid_dup_name (table, (guint8) code);

        *self->end++ = (MmSymbol){ (guint8) code,
                                   name,
                                   table->symbols[code].count,
                                   on_border[code],
                                   mm_symbol_get_conventions (name),
                                   MM_NO_ROLE };
      }
}

void
mm_symbol_roles_clear (MmSymbolRoles *self)
{
  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    g_free (symbol->name);
}

MmSymbol *
mm_symbol_roles_find_code (MmSymbolRoles *self, guint8 code)
{
  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol->code == code)
      return symbol;

  return NULL;
}

MmSymbol *
mm_symbol_roles_find_role (MmSymbolRoles *self, guint8 role)
{
  MmSymbol *best = NULL;

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol->role == role && (best == NULL || symbol->count > best->count))
      best = symbol;

  return best;
}

void
mm_symbol_roles_offer (MmSymbolRoles *self, guint8 code, MmBlock role)
{
  MmSymbol *symbol = mm_symbol_roles_find_code (self, code);

  if (symbol != NULL && symbol->role == MM_NO_ROLE &&
      (role == MM_BLOCK_FREE || mm_symbol_roles_find_role (self, role) == NULL))
    symbol->role = role;
}

gsize
mm_symbol_roles_locate (const MmSymbolRoles *self, const MmSymbol *symbol)
{
  const guint8 *cells = self->table->cells;
  const guint8 *found = symbol != NULL ? memchr (cells, symbol->code, self->table->size) : NULL;

  return found != NULL ? (gsize) (found - cells) : MM_NO_INDEX;
}

MmSymbolReach
mm_symbol_roles_flood (const MmSymbolRoles *self,
                       gsize from,
                       gsize target,
                       const gboolean closed[MM_N_SYMBOL_CODES])
{
  const MmSymbolGrid *table = self->table;
  gsize columns = (gsize) table->columns;
  g_autofree guint8 *seen = g_malloc0 (table->size);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint32));
  MmSymbolReach reach = { .joined = FALSE };

  if (from == MM_NO_INDEX)
    return reach;

  seen[from] = TRUE;
  g_array_append_vals (pending, &(guint32){ (guint32) from }, 1);
  while (pending->len > 0)
    {
      gsize index = g_array_index (pending, guint32, pending->len - 1);
      gsize column = index % columns;
      gsize neighbours[] = { index - columns, index + columns, column > 0 ? index - 1 : MM_NO_INDEX,
                             column + 1 < columns ? index + 1 : MM_NO_INDEX };

      reach.counts[table->cells[index]]++;
      reach.joined |= index == target;
      g_array_set_size (pending, pending->len - 1);

      for (gsize i = 0; i < G_N_ELEMENTS (neighbours); i++)
        if (neighbours[i] < table->size && !seen[neighbours[i]] &&
            !closed[table->cells[neighbours[i]]])
          {
            seen[neighbours[i]] = TRUE;
            g_array_append_vals (pending, &(guint32){ (guint32) neighbours[i] }, 1);
          }
    }

  for (const MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    reach.joined |= symbol->role == MM_BLOCK_EXIT && reach.counts[symbol->code] > 0;

  return reach;
}

gboolean
mm_symbol_roles_fills_border (const MmSymbolRoles *self, const MmSymbol *symbol)
{
  gsize gaps = self->border - symbol->on_border;

  for (const MmSymbol *other = self->symbols; other < self->end; other++)
    if (other->role == MM_BLOCK_START || other->role == MM_BLOCK_EXIT)
      gaps -= other->on_border;

  return gaps <= 1 || gaps * 8 < self->border;
}

void
mm_symbol_roles_apply (const MmSymbolRoles *self, const guint8 *cells, guint8 *blocks)
{
  gsize size = self->table->size;
  guint8 codes[BATCH_CELLS] = { 0 };

  /* Few symbols are not floor. Comparing a batch of fixed size with each of those compiles to
   * vector instructions, and is faster than looking each cell up in a table. */
  for (gsize done = 0; done < size; done += BATCH_CELLS)
    {
      gsize count = MIN (size - done, BATCH_CELLS);
      guint8 roles[BATCH_CELLS] = { MM_BLOCK_FREE };

      memcpy (codes, cells + done, count);
      for (const MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
        if (symbol->role != MM_NO_ROLE && symbol->role != MM_BLOCK_FREE)
          for (gsize i = 0; i < BATCH_CELLS; i++)
            roles[i] |= codes[i] == symbol->code ? symbol->role : 0;

      memcpy (blocks + done, roles, count);
    }
}

gboolean
mm_symbol_is_other_case (const MmSymbol *a, const MmSymbol *b)
{
  return a != b && g_ascii_strcasecmp (a->name, b->name) == 0;
}
