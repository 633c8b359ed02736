/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-cli.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mm-file.h"
#include "mm-mines-format.h"
#include "mm-random.h"
#include "mm-read-error.h"

/* GFile resolves ".." lexically, whereas the shell and other programs follow links first. */
static GFile *
find_file (const char *argument, GError **error)
{
  const char *slash = strrchr (argument, '/');
  const char *name = slash != NULL ? slash + 1 : argument;
  g_autofree char *typed = g_strndup (argument, (gsize) (name - argument));
  g_autofree char *folder = realpath (slash != NULL ? typed : ".", NULL);

  if (folder == NULL)
    {
      mm_file_fail_with_errno (error);
      return NULL;
    }

  return g_file_new_build_filename (folder, name, NULL);
}

char *
mm_cli_display_name (const char *argument)
{
  if (g_str_equal (argument, "-"))
    return g_strdup (_("standard input"));

  return g_filename_display_name (argument);
}

void
mm_cli_prefix_error (GError **error, const char *argument)
{
  g_autofree char *name = mm_cli_display_name (argument);

  g_prefix_error (error, "%s: ", name);
}

GInputStream *
mm_cli_open (const char *argument, GError **error)
{
  g_autoptr (GFile) file = NULL;

  if (g_str_equal (argument, "-"))
    return g_unix_input_stream_new (STDIN_FILENO, FALSE);

  file = find_file (argument, error);
  return file != NULL ? G_INPUT_STREAM (g_file_read (file, NULL, error)) : NULL;
}

GBytes *
mm_cli_read (const char *argument, gsize limit, GError **error)
{
  g_autoptr (GInputStream) stream = mm_cli_open (argument, error);
  GBytes *bytes = stream != NULL ? mm_file_read_stream (stream, limit, NULL, error) : NULL;

  if (bytes == NULL)
    mm_cli_prefix_error (error, argument);

  return bytes;
}

gboolean
mm_cli_write (const char *argument, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = find_file (argument, error);

  if (file != NULL && mm_file_write (file, bytes, error))
    return TRUE;

  mm_cli_prefix_error (error, argument);
  return FALSE;
}

gboolean
mm_cli_parse_seed (const char *text, guint64 *seed, GError **error)
{
  if (text == NULL)
    {
      *seed = mm_random_fresh_seed ();
      return TRUE;
    }

  if (g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL))
    return TRUE;

  return mm_cli_fail (error, _("--seed takes a whole number of up to 64 bits, not “%s”."), text);
}

gboolean
mm_cli_parse_pair (const char *option, const char *text, int *first, int *second, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  guint64 values[2];

  if (g_strv_length (parts) != 2 ||
      !g_ascii_string_to_unsigned (g_strstrip (parts[0]), 10, 0, G_MAXINT, &values[0], NULL) ||
      !g_ascii_string_to_unsigned (g_strstrip (parts[1]), 10, 0, G_MAXINT, &values[1], NULL))
    return mm_cli_fail (error, _("%s takes two whole numbers such as 3,5, not “%s”."), option,
                        text);

  *first = (int) values[0];
  *second = (int) values[1];
  return TRUE;
}

gboolean
mm_cli_parse_number (const char *option,
                     const char *text,
                     int min,
                     int max,
                     int *number,
                     GError **error)
{
  const char *digits = text != NULL ? text : "";
  char *end;
  gint64 value = g_ascii_strtoll (digits, &end, strpbrk (digits, "xX") != NULL ? 16 : 10);

  if (end != digits && *end == '\0' && value >= min && value <= max)
    {
      *number = (int) value;
      return TRUE;
    }

  return mm_cli_fail (error, _("%s takes a number from %d to %d."), option, min, max);
}

gboolean
mm_cli_parse_decimal (const char *option,
                      const char *text,
                      double min,
                      double max,
                      double *number,
                      GError **error)
{
  char low[G_ASCII_DTOSTR_BUF_SIZE];
  char high[G_ASCII_DTOSTR_BUF_SIZE];
  char *end;

  *number = g_ascii_strtod (text, &end);
  if (end != text && *end == '\0' && *number >= min && *number <= max)
    return TRUE;

  return mm_cli_fail (error, _("%s takes a number from %s to %s."), option,
                      g_ascii_formatd (low, sizeof low, "%g", min),
                      g_ascii_formatd (high, sizeof high, "%g", max));
}

int
mm_cli_parse_choice (const char *option,
                     const char *text,
                     const char *const *choices,
                     GError **error)
{
  g_autofree char *list = NULL;

  for (int i = 0; choices[i] != NULL; i++)
    if (g_str_equal (text, choices[i]))
      return i;

  list = g_strjoinv (", ", (char **) choices);
  /* Translators: the three %s are what was typed, an option such as --level, and a list. */
  mm_cli_set_error (error, _("“%s” is not a value of %s, which takes one of: %s."), text, option,
                    list);
  return -1;
}

void
mm_cli_option_to_utf8 (char **option)
{
  g_autofree char *typed = *option;

  *option = typed != NULL ? g_filename_display_name (typed) : NULL;
}

void
mm_cli_print_note (const char *argument, const char *note, const char *remedy)
{
  g_autofree char *file = note != NULL ? mm_cli_display_name (argument) : NULL;

  if (note != NULL)
    g_printerr ("%s: %s%s%s\n", file, note, remedy != NULL ? " " : "",
                remedy != NULL ? remedy : "");
}

void
mm_cli_add_remedy (GError *error, const char *for_symbols)
{
  g_autofree char *cause = error->message;
  const char *remedy = NULL;

  if (g_error_matches (error, MM_READ_ERROR, MM_READ_ERROR_SYMBOL))
    remedy = for_symbols;
  else if (g_error_matches (error, MM_READ_ERROR, MM_READ_ERROR_COMPUTED))
    remedy = _("The option --as-written opens the table without that change.");
  else if (g_error_matches (error, MM_MINES_ERROR, MM_MINES_ERROR_SPLIT))
    remedy = _("The option --name chooses one, as in --name 1.");

  error->message = g_strjoin (" ", cause, remedy, NULL);
}
