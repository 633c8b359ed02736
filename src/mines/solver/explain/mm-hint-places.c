/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-hint-places.h"

#include <glib/gi18n.h>

#include "mm-text.h"

/* A longer list is too much to keep in mind, and the rest can be found on the board. */
#define MAX_LISTED 6

/* Lists @cells, with the number on each if @position is not NULL. */
static char *
list_cells (const GArray *cells, const MmPosition *position)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (cells->len, MAX_LISTED); i++)
    {
      MmCell cell = g_array_index (cells, MmCell, i);

      g_string_append (text, i > 0 ? "; " : "");
      if (position != NULL)
        /* Translators: an item of a list; the first %d is the number shown on a cell. */
        g_string_append_printf (text, _("%d at column %d, row %d"),
                                position->cells[cell.y * position->width + cell.x], cell.x + 1,
                                cell.y + 1);
      else
        /* Translators: an item of a list of cells. */
        g_string_append_printf (text, C_("list of cells", "column %d, row %d"), cell.x + 1,
                                cell.y + 1);
    }

  if (cells->len > MAX_LISTED)
    {
      guint n_more = cells->len - MAX_LISTED;

      g_string_append (text, "; ");
      /* Translators: this ends a list of cells. */
      g_string_append_printf (text, ngettext ("and %u more cell", "and %u more cells", n_more),
                              n_more);
    }

  return g_string_free (text, FALSE);
}

char *
mm_hint_describe_answer (const MmHint *self)
{
  int column = self->cell.x + 1;
  int row = self->cell.y + 1;

  switch (self->kind)
    {
    case MM_HINT_SAFE:
      return g_strdup_printf (_("Column %d, row %d is safe"), column, row);
    case MM_HINT_MINE:
      return g_strdup_printf (_("Column %d, row %d is a mine"), column, row);
    case MM_HINT_WRONG_FLAG:
      return g_strdup_printf (_("The flag at column %d, row %d is wrong"), column, row);
    case MM_HINT_GUESS:
      return g_strdup_printf (_("Column %d, row %d is the best guess"), column, row);
    case MM_HINT_SURPLUS_FLAG:
      return g_strdup_printf (_("The number at column %d, row %d has too many flags"), column,
                              row);
    case MM_HINT_CLUE:
      break;
    }

  return g_strdup_printf (_("Look near column %d, row %d"), column, row);
}

char *
mm_hint_describe_pattern (const MmHint *self)
{
  if (!self->reduced)
    return g_strdup (mm_pattern_get_title (self->pattern));

  /* Translators: %s is a pattern's name. It is reduced when known mines add to its numbers. */
  return g_strdup_printf (C_("pattern", "%s, reduced"), mm_pattern_get_title (self->pattern));
}

char *
mm_hint_describe_reason (const MmHint *self)
{
  g_autofree char *pattern = mm_hint_describe_pattern (self);

  if (self->pattern == MM_PATTERN_NONE)
    return g_strdup (self->text);

  /* Translators: the first %s is a pattern's name, and the second is its explanation. */
  return g_strdup_printf (_("Pattern: %s. %s"), pattern, self->text);
}

char *
mm_hint_describe_numbers (const MmHint *self, const MmPosition *position)
{
  g_autofree char *list = list_cells (self->numbers, position);

  /* Translators: %s is a list such as "1 at column 2, row 3; 2 at column 3, row 3". */
  return self->numbers->len > 0 ? g_strdup_printf (_("Outlined: %s."), list) : NULL;
}

char *
mm_hint_describe_places (const MmHint *self)
{
  g_autofree char *shared = list_cells (self->shared, NULL);
  g_autofree char *mines = list_cells (self->mines, NULL);
  char *text = NULL;

  if (self->shared->len > 0)
    /* Translators: %s is a list of the cells that two or more numbers touch. */
    mm_text_append (&text, _("Shared: %s."), shared);
  if (self->mines->len > 0)
    /* Translators: %s is a list of cells. */
    mm_text_append (&text, _("Certain mines: %s."), mines);

  return text;
}
