/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-csv.h"

/* An apostrophe keeps a spreadsheet from reading a formula, a number or a date. Where semicolons
 * separate cells, one can begin after any of those too. */
void
mm_csv_append_text (GString *csv, const char *text)
{
  g_string_append_c (csv, '"');
  for (const char *next = text; *next != '\0'; next++)
    {
      if ((next == text || next[-1] == ';') && !g_unichar_isalpha (g_utf8_get_char (next)))
        g_string_append_c (csv, '\'');
      if (*next == '"')
        g_string_append_c (csv, '"');
      g_string_append_c (csv, *next);
    }
  g_string_append_c (csv, '"');
}
