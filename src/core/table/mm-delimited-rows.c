/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cells between commas, semicolons or tabs, quoted or not. An empty field is floor, and empty
 * fields at the end of a row are as good as none, as spreadsheets add or drop them freely. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-table-lines.h"

#define SAMPLE_LINES 16

/* Returns the separator that most lines have, or NUL. A comma comes last, as it may be a decimal
 * one. */
static char
find_separator (const MmTableLines *lines)
{
  gsize n = MIN (lines->count, SAMPLE_LINES);

  for (const char *separator = ";\t,"; *separator != '\0'; separator++)
    {
      gsize having = 0;

      for (gsize i = 0; i < n; i++)
        {
          const MmTableLine *line = mm_table_lines_sample (lines, i, n);
          gsize from = 0;
          gsize to = line->length;

          while (from < to && line->text[from] == *separator)
            from++;
          while (from < to && line->text[to - 1] == *separator)
            to--;
          having += memchr (line->text + from, *separator, to - from) != NULL;
        }

      if (having * 2 > n)
        return *separator;
    }

  return '\0';
}

static gboolean
is_quoted (const char *from, const char *to)
{
  return to - from >= 2 && (*from == '"' || *from == '\'') && to[-1] == *from;
}

static guint8
intern_field (MmSymbolGrid *grid, const char *from, const char *to)
{
  for (int pass = 0; pass < 2; pass++)
    {
      while (from < to && g_ascii_isspace (*from))
        from++;
      while (from < to && g_ascii_isspace (to[-1]))
        to--;
      if (pass == 0 && is_quoted (from, to))
        {
          from++;
          to--;
        }
    }

  return from == to ? MM_SYMBOL_BLANK : mm_symbol_grid_intern (grid, from, (gsize) (to - from));
}

/* Returns how many fields at the start of @line are empty. */
static gsize
count_margin (const MmTableLine *line, char separator)
{
  gsize count = 0;

  while (count < line->length && line->text[count] == separator)
    count++;

  return count;
}

/* Empty columns left of a maze whose floor is not blank are a spreadsheet's margin. */
static gsize
find_margin (const MmTableLines *lines, char separator)
{
  const MmTableLine *middle = &lines->items[lines->count / 2];
  gsize margin = G_MAXSIZE;

  for (gsize i = 0; i < lines->count; i++)
    margin = MIN (margin, count_margin (&lines->items[i], separator));

  for (gsize at = margin + 1; at + 1 < middle->length; at++)
    if (middle->text[at - 1] == separator && middle->text[at] == separator &&
        middle->text[at + 1] != separator)
      return 0;

  return margin;
}

static void
scan_row (MmSymbolGrid *grid, const MmTableLine *line, gsize margin, char separator)
{
  const char *from = line->text + margin;
  const char *end = line->text + line->length;
  gsize blanks = 0;

  /* A row that was pasted into a single cell is quoted as a whole. */
  if (is_quoted (from, end) && memchr (from + 1, *from, (gsize) (end - from - 2)) == NULL)
    {
      from++;
      end--;
    }

  while (from < end && !mm_symbol_grid_row_is_full (grid))
    {
      const char *place = line->place + (from - line->text);
      const char *to = from;
      guint8 code;

      while (to < end && *to != separator)
        to++;

      code = to - from == 1 && *from != '\t' ? (guint8) *from : intern_field (grid, from, to);
      from = to + 1;
      if (code == MM_SYMBOL_BLANK)
        {
          blanks++;
          continue;
        }

      for (; blanks > 0 && !mm_symbol_grid_row_is_full (grid); blanks--)
        mm_symbol_grid_add (grid, MM_SYMBOL_BLANK, place);
      mm_symbol_grid_add (grid, code, place);
    }
}

gboolean
mm_table_scan_delimited (const MmTableLines *lines, MmSymbolGrid *grid, GError **error)
{
  char separator = find_separator (lines);
  gsize margin;

  if (separator == '\0')
    return TRUE;

  margin = find_margin (lines, separator);
  for (gsize i = 0; i < lines->count; i++)
    {
      const MmTableLine *line = &lines->items[i];

      /* A row of empty fields keeps its separators, unless they are white space. */
      if (line->length == 0 && separator != '\t')
        return mm_text_source_fail (grid->source, line->place, error,
                                    _ ("There is an empty line among the rows."));

      scan_row (grid, line, margin, separator);
      if (!mm_symbol_grid_end_row (grid, line->place + line->length, error))
        return FALSE;
    }

  return TRUE;
}
