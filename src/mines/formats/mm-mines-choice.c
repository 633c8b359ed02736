/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses one of the boards that a file holds, and tells the user about the others. */

#include <glib/gi18n.h>

#include "mm-mines-format.h"
#include "mm-read-error.h"

#define MAX_LISTED_NAMES 8

G_DEFINE_QUARK (mm_mines_error_quark, mm_mines_error)

static char *
list_names (const GPtrArray *documents)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < MIN (documents->len, MAX_LISTED_NAMES); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                            ((MmMinesDocument *) documents->pdata[i])->name);
  if (documents->len > MAX_LISTED_NAMES)
    g_string_append (names, ", …");

  return g_string_free (names, FALSE);
}

/* Returns the index of the document called @name, else of the one with that number, else the number
 * of documents. */
static guint
find_name (const GPtrArray *documents, const char *name)
{
  guint64 number;

  for (guint i = 0; i < documents->len; i++)
    if (g_str_equal (name, ((MmMinesDocument *) documents->pdata[i])->name))
      return i;

  return g_ascii_string_to_unsigned (name, 10, 1, documents->len, &number, NULL)
             ? (guint) number - 1
             : documents->len;
}

char *
mm_mines_describe_choice (const GPtrArray *documents, guint index)
{
  g_autofree char *names = documents->len > 1 ? list_names (documents) : NULL;

  if (names == NULL)
    return NULL;

  /* Translators: the first %s is a list of names or numbers, and the second is one of them. */
  return g_strdup_printf (
      ngettext ("The file holds %u board (%s), and “%s” was read.",
                "The file holds %u boards (%s), and “%s” was read.", documents->len),
      documents->len, names, ((MmMinesDocument *) documents->pdata[index])->name);
}

gboolean
mm_mines_choose (const GPtrArray *documents, const char *name, guint *index, GError **error)
{
  MmMinesDocument **items = (MmMinesDocument **) documents->pdata;
  guint found = name != NULL ? find_name (documents, name) : 0;

  *index = found < documents->len ? found : 0;
  if (found == documents->len)
    {
      g_autofree char *names = list_names (documents);

      return mm_read_fail (error, MM_READ_ERROR_INVALID,
                           /* Translators: the second %s is a list of names or numbers. */
                           _("No board is called “%s”. The file holds: %s"), name, names);
    }

  if (items[found]->error != NULL)
    {
      g_propagate_error (error, g_error_copy (items[found]->error));
      return FALSE;
    }

  if (name == NULL && items[0]->may_continue)
    {
      g_set_error (error, MM_MINES_ERROR, MM_MINES_ERROR_SPLIT,
                   _("Line %zu: An empty line splits the board. Remove it, or choose one of the "
                      "parts."),
                   items[1]->line);
      return FALSE;
    }

  return TRUE;
}
