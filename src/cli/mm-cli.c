/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-cli.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "mm-file.h"
#include "mm-random.h"

char *
mm_cli_display_name (const char *argument)
{
  if (g_str_equal (argument, "-"))
    return g_strdup (_ ("standard input"));

  return g_filename_display_name (argument);
}

void
mm_cli_blame_file (GError **error, const char *argument)
{
  g_autofree char *name = mm_cli_display_name (argument);

  g_prefix_error (error, "%s: ", name);
}

GBytes *
mm_cli_read (const char *argument, gsize limit, GError **error)
{
  GBytes *bytes;

  if (g_str_equal (argument, "-"))
    {
      g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);

      bytes = mm_file_read_stream (stream, limit, NULL, error);
    }
  else
    {
      g_autoptr (GFile) file = g_file_new_for_path (argument);

      bytes = mm_file_read (file, limit, NULL, error);
    }

  if (bytes == NULL)
    mm_cli_blame_file (error, argument);

  return bytes;
}

gboolean
mm_cli_write (const char *argument, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (argument);

  if (mm_file_write (file, bytes, error))
    return TRUE;

  mm_cli_blame_file (error, argument);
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

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--seed takes a whole number of up to 64 bits, not “%s”."), text);
  return FALSE;
}

gboolean
mm_cli_parse_pair (const char *option, const char *text, int *first, int *second, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  guint64 values[2];

  if (g_strv_length (parts) != 2 ||
      !g_ascii_string_to_unsigned (g_strstrip (parts[0]), 10, 0, G_MAXINT, &values[0], NULL) ||
      !g_ascii_string_to_unsigned (g_strstrip (parts[1]), 10, 0, G_MAXINT, &values[1], NULL))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("%s takes two whole numbers such as 3,5, not “%s”."), option, text);
      return FALSE;
    }

  *first = (int) values[0];
  *second = (int) values[1];
  return TRUE;
}

gboolean
mm_cli_check_range (const char *option, gint64 value, int min, int max, GError **error)
{
  if (value >= min && value <= max)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s takes a number from %d to %d."), option, min, max);
  return FALSE;
}

int
mm_cli_parse_choice (const char *option,
                     const char *text,
                     const char *const *choices,
                     GError **error)
{
  g_autofree char *list = NULL;

  for (int i = 0; choices[i] != NULL; i++)
    if (g_strcmp0 (text, choices[i]) == 0)
      return i;

  list = g_strjoinv (", ", (char **) choices);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("%s takes one of: %s."), option,
               list);
  return -1;
}
