/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-symbols.h"

#include <glib/gi18n.h>

#include "mm-locale.h"
#include "mm-read-error.h"

/* Words match in any letter case, and single letters only as they are written here. */
static const char *const conventions[MM_N_SYMBOL_KINDS] = {
  [MM_SYMBOL_KIND_EMPTY] =
      "0 . - _ ~ o O E · ∙ • ○ □ ☐ ▢ ░ ⬜ ◻ 🟦 false none null nan empty safe",
  [MM_SYMBOL_KIND_FILLED] = "# x X @ B b m + ■ █ ▓ ▒ ● ⬛ ◼ true",
  [MM_SYMBOL_KIND_MINE] = "* 9 -1 M ¤ ✱ ✹ ☼ 💣 💥 🧨 bomb boom mine collision",
  [MM_SYMBOL_KIND_FLAG] = "F f ! ⚑ ⚐ 🚩 flag triangular_flag_on_post",
  [MM_SYMBOL_KIND_COVERED] = "H ? ❓ ❔ hidden covered",
};

static MmSymbolKind
classify (const char *symbol)
{
  gsize length = strlen (symbol);

  if (*symbol == MM_SYMBOL_BLANK)
    return MM_SYMBOL_KIND_EMPTY;
  if (length == 1 && *symbol >= '1' && *symbol <= '8')
    return MM_SYMBOL_KIND_NUMBER;

  for (MmSymbolKind kind = 0; kind < MM_N_SYMBOL_KINDS; kind++)
    for (const char *word = conventions[kind]; word != NULL; word = strchr (word, ' '))
      {
        word += *word == ' ';
        if (strcspn (word, " ") == length &&
            (length == 1 ? *word == *symbol : g_ascii_strncasecmp (word, symbol, length) == 0))
          return kind;
      }

  return MM_SYMBOL_KIND_UNKNOWN;
}

/* Gives @kind to the symbol that the user wrote as @text, and returns its code in @code. */
static gboolean
impose (MmMinesSymbols *self, const char *text, MmSymbolKind kind, guint8 *code, GError **error)
{
  guint8 found;

  if (text == NULL)
    return TRUE;

  /* The other symbols of that kind are left to be guessed. */
  for (int i = 0; i < self->list.length; i++)
    if (self->kinds[self->list.codes[i]] == kind && (kind == MM_SYMBOL_KIND_MINE || *text == '\0'))
      self->kinds[self->list.codes[i]] = MM_SYMBOL_KIND_EMPTY;
  if (*text == '\0')
    return TRUE;

  found = mm_symbol_grid_intern (self->grid, text, strlen (text));
  if (mm_mines_symbols_count (self, found) == 0)
    return mm_read_fail (error, MM_READ_ERROR_SYMBOL,
                         _("The board has no cell that is written “%s”."), text);

  self->kinds[found] = (guint8) kind;
  *code = found;
  return TRUE;
}

gboolean
mm_mines_symbols_init (MmMinesSymbols *self,
                       MmSymbolGrid *grid,
                       const MmMinesReadOptions *options,
                       GError **error)
{
  gboolean found;

  *self = (MmMinesSymbols){ .grid = grid,
                            .list = mm_symbol_list_for_grid (grid),
                            .mine_count = MM_MINES_UNKNOWN_COUNT };

  for (int i = 0; i < self->list.length; i++)
    {
      g_autofree char *symbol = mm_symbol_grid_dup_name (grid, self->list.codes[i]);

      self->kinds[self->list.codes[i]] = (guint8) classify (symbol);
    }

  found = impose (self, options->mine, MM_SYMBOL_KIND_MINE, &self->given_mine, error) &&
          impose (self, options->covered, MM_SYMBOL_KIND_COVERED, &self->given_covered, error);

  for (int i = 0; i < self->list.length; i++)
    self->n_cells[self->kinds[self->list.codes[i]]] +=
        mm_mines_symbols_count (self, self->list.codes[i]);

  return found;
}

void
mm_mines_symbols_reset_roles (MmMinesSymbols *self, guint8 role)
{
  for (int code = 0; code < MM_N_SYMBOL_CODES; code++)
    {
      MmSymbolKind kind = self->kinds[code];

      if (kind == MM_SYMBOL_KIND_MINE || kind == MM_SYMBOL_KIND_FLAG)
        self->roles[code] = MM_ROLE_MINE;
      else if (code >= '0' && code <= '8' && kind != MM_SYMBOL_KIND_COVERED)
        self->roles[code] = (guint8) (code - '0');
      else
        self->roles[code] = role;
    }
}

gsize
mm_mines_symbols_count_role (const MmMinesSymbols *self, guint8 role)
{
  gsize count = 0;

  for (int i = 0; i < self->list.length; i++)
    if (self->roles[self->list.codes[i]] == role)
      count += mm_mines_symbols_count (self, self->list.codes[i]);

  return count;
}

guint8
mm_mines_symbols_find_role (const MmMinesSymbols *self, guint8 role)
{
  for (int i = 0; i < self->list.length; i++)
    if (self->roles[self->list.codes[i]] == role)
      return self->list.codes[i];

  return 0;
}

int
mm_mines_symbols_count_around (const MmMinesSymbols *self, int x, int y)
{
  const MmSymbolGrid *grid = self->grid;
  MmPosition shape = { .width = grid->columns, .height = grid->rows };
  int neighbors[8];
  int n_neighbors = mm_position_get_neighbors (&shape, y * grid->columns + x, neighbors);
  int count = 0;

  for (int i = 0; i < n_neighbors; i++)
    {
      guint8 role = self->roles[grid->cells[neighbors[i]]];

      count += role == MM_ROLE_MINE || role == MM_ROLE_COVERED;
    }

  return count;
}

char *
mm_mines_symbols_quote (const MmMinesSymbols *self, guint8 code)
{
  g_autofree char *symbol = mm_symbol_grid_dup_name (self->grid, code);

  if (code == MM_SYMBOL_BLANK)
    /* Translators: it stands where a quoted symbol would, as in "Read a blank as a safe cell." */
    return g_strdup (_("a blank"));

  /* Translators: the quotation marks round a symbol of a file. */
  return g_strdup_printf (_("“%s”"), symbol);
}

char *
mm_mines_symbols_list_role (const MmMinesSymbols *self, guint8 role)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; i < self->list.length; i++)
    {
      guint8 code = self->list.codes[i];

      if (self->roles[code] == role && (role > 8 || code != '0' + role))
        {
          g_autofree char *quoted = mm_mines_symbols_quote (self, code);

          g_string_append_printf (list, "%s%s",
                                  list->len > 0 ? mm_locale_get_list_separator () : "", quoted);
        }
    }

  return g_string_free (list, list->len == 0);
}

gboolean
mm_mines_symbols_fail_stray (const MmMinesSymbols *self, guint8 code, GError **error)
{
  g_autofree char *stray = mm_mines_symbols_quote (self, code);
  const char *place = self->grid->symbols[code].places[0];

  mm_text_source_fail (self->grid->source, place != NULL ? place : self->grid->source->text, error,
                       /* Translators: %s is a symbol in quotation marks, or "a blank". */
                       _("This cell holds %s, which has no meaning on this board."), stray);
  if (error != NULL)
    (*error)->code = MM_READ_ERROR_SYMBOL;

  return FALSE;
}
