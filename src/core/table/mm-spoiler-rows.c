/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Boards as chat bots post them. A cell is an emoji or its name between colons, and is usually
 * hidden between double bars. The name of a digit is read as the digit. */

#include <string.h>

#include "mm-table-layouts.h"

#define SAMPLE_LINES 16

/* Returns the length of the ":name:" at @at, or 0. */
static gsize
measure_name (const char *at, const char *end)
{
  const char *last = at + 1;

  while (last < end && (g_ascii_isalnum (*last) || *last == '_'))
    last++;

  return *at == ':' && last < end && *last == ':' && last > at + 1 ? (gsize) (last - at) + 1 : 0;
}

static gboolean
is_spoiler_row (const MmTableLine *line)
{
  const char *end = line->text + MIN (line->length, 256);
  const char *at = line->text;
  int cells = 0;

  while (at < end && strchr (" \t\"", *at) != NULL)
    at++;
  if (at < end && measure_name (at, end) > 1 + strlen ("::"))
    return end[-1] == ':' || end[-1] == '|' || line->length > 256;

  /* Each hidden cell has two bars on either side, and something short between them. */
  for (; (at = g_strstr_len (at, end - at, "||")) != NULL; cells++)
    {
      const char *closing = g_strstr_len (at + 2, end - at - 2, "||");

      if (closing == NULL)
        break;
      if (strspn (at + 2, " |-_") >= (gsize) (closing - at - 2) || closing - at > 48)
        return FALSE;
      at = closing + 2;
    }

  return cells >= 2 || (cells == 1 && memchr (line->text, ':', line->length) != NULL);
}

static guint8
intern_name (MmSymbolGrid *grid, const char *name, gsize length)
{
  static const char *const digits[] = { "zero", "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine" };

  for (gsize i = 0; i < G_N_ELEMENTS (digits); i++)
    if (strlen (digits[i]) == length && g_ascii_strncasecmp (digits[i], name, length) == 0)
      return (guint8) ('0' + i);

  return mm_symbol_grid_intern (grid, name, length);
}

static void
scan_row (MmSymbolGrid *grid, const MmTableLine *line)
{
  const char *end = line->text + line->length;

  for (const char *at = line->text; at < end && !mm_symbol_grid_row_is_full (grid);)
    {
      const char *place = line->place + (at - line->text);
      gsize name = measure_name (at, end);
      gsize length = name > 0 ? name : (gsize) (g_utf8_next_char (at) - at);

      if (name > 0)
        mm_symbol_grid_add (grid, intern_name (grid, at + 1, name - 2), place);
      else if (strchr ("|` \t\",;", *at) == NULL && !g_unichar_iszerowidth (g_utf8_get_char (at)))
        mm_symbol_grid_add (grid, mm_symbol_grid_intern (grid, at, length), place);
      at += length;
    }
}

gboolean
mm_spoiler_rows_match (const MmTableLines *lines)
{
  gsize n = MIN (lines->count, SAMPLE_LINES);
  gsize matching = 0;

  for (gsize i = 0; i < n; i++)
    matching += is_spoiler_row (mm_table_lines_sample (lines, i, n));

  return matching >= 3 || matching * 2 >= n;
}

gboolean
mm_spoiler_rows_scan (const MmTableLines *lines, MmSymbolGrid *grid, GError **error)
{
  if (!mm_spoiler_rows_match (lines))
    return TRUE;

  for (const MmTableLine *line = lines->items; line < lines->items + lines->count; line++)
    {
      scan_row (grid, line);
      if (!mm_symbol_grid_end_row (grid, line->place + line->length, error))
        return FALSE;
    }

  return TRUE;
}
