/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-printable.h"

#include <stdio.h>
#include <string.h>

#define REPLACEMENT_CHARACTER 0xfffd

static gboolean
is_tab_or_line_break (gunichar c)
{
  return c == '\t' || c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029;
}

/* These characters reorder the text that follows them. */
static gboolean
is_bidirectional_control (gunichar c)
{
  return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

char *
mm_text_make_printable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *line = g_string_sized_new (strlen (valid));

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar c = g_utf8_get_char (next);

      if (is_tab_or_line_break (c))
        c = ' ';
      else if (g_unichar_iscntrl (c) || is_bidirectional_control (c))
        c = REPLACEMENT_CHARACTER;
      g_string_append_unichar (line, c);
    }

  return g_string_free (line, FALSE);
}

static void
print_error_line (const char *message)
{
  gboolean ends_line = g_str_has_suffix (message, "\n");
  g_autofree char *text = g_strndup (message, strlen (message) - ends_line);
  g_autofree char *line = mm_text_make_printable (text);
  g_autofree char *encoded = NULL;
  const char *charset;

  if (!g_get_console_charset (&charset))
    encoded = g_convert_with_fallback (line, -1, charset, "UTF-8", "?", NULL, NULL, NULL);

  fprintf (stderr, "%s%s", encoded != NULL ? encoded : line, ends_line ? "\n" : "");
}

void
mm_printable_filter_stderr (void)
{
  g_set_printerr_handler (print_error_line);
}
