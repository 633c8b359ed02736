/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cells between commas, semicolons, tabs or bars, quoted or not. An empty field is a blank. Empty
 * fields at the end of a row are only a margin, because spreadsheets add or drop them freely. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-table-layouts.h"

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
      gsize counted = 0;

      for (gsize i = 0; i < n; i++)
        {
          const MmTableLine *line = mm_table_lines_sample (lines, i, n);
          gsize from = 0;
          gsize to = line->length;

          while (from < to && line->text[from] == *separator)
            from++;
          while (from < to && line->text[to - 1] == *separator)
            to--;

          /* A single cell among empty fields fits any separator. */
          counted += to - from > 1;
          having += memchr (line->text + from, *separator, to - from) != NULL;
          if (to - from == 1 && line->length > 2)
            {
              counted++;
              having += *separator != '\t';
            }
        }

      if (having * 2 > counted)
        return *separator;
    }

  return '\0';
}

static MmTableLine
trim (MmTableLine field)
{
  while (field.length > 0 && g_ascii_isspace (field.text[field.length - 1]))
    field.length--;
  while (field.length > 0 && g_ascii_isspace (field.text[0]))
    field = mm_table_line_skip (field, 1);

  return field;
}

static MmTableLine
unquote (MmTableLine field)
{
  if (field.length < 2 || (field.text[0] != '"' && field.text[0] != '\'') ||
      field.text[field.length - 1] != field.text[0])
    return field;

  field.length--;
  return mm_table_line_skip (field, 1);
}

gboolean
mm_table_line_take_field (MmTableLine *rest, char separator, MmTableLine *field)
{
  gboolean quoted = FALSE;
  gsize length = 0;

  if (rest->length == 0)
    return FALSE;

  for (; length < rest->length && (quoted || rest->text[length] != separator); length++)
    quoted ^= rest->text[length] == '"';

  *field = trim (unquote (trim ((MmTableLine){ rest->text, length, rest->place })));
  *rest = mm_table_line_skip (*rest, length + 1);
  return TRUE;
}

/* Adds the fields of @rest to the current row. Returns the number of empty ones at its end. */
static gsize
scan_row (MmSymbolGrid *grid, MmTableLine rest, char separator)
{
  gsize blanks = 0;

  while (rest.length > 0 && !mm_symbol_grid_row_is_full (grid))
    {
      const char *place = rest.place;
      guint8 code = (guint8) rest.text[0];
      MmTableLine field;

      /* Nearly every field of a large file is one character. */
      if (rest.length > 1 && rest.text[1] == separator && code > '"' && code != (guint8) separator)
        rest = mm_table_line_skip (rest, 2);
      else if (mm_table_line_take_field (&rest, separator, &field))
        code = field.length > 0 ? mm_symbol_grid_intern (grid, field.text, field.length)
                                : MM_SYMBOL_BLANK;

      if (code == MM_SYMBOL_BLANK)
        {
          blanks++;
          continue;
        }

      for (; blanks > 0 && !mm_symbol_grid_row_is_full (grid); blanks--)
        mm_symbol_grid_add (grid, MM_SYMBOL_BLANK, place);
      mm_symbol_grid_add (grid, code, place);
    }

  return blanks;
}

/* A row that was pasted into a single cell of a spreadsheet is quoted as a whole. */
static MmTableLine
unwrap_row (MmTableLine line)
{
  MmTableLine inside = unquote (line);

  return inside.length < line.length && memchr (inside.text, line.text[0], inside.length) == NULL
             ? inside
             : line;
}

gboolean
mm_delimited_rows_scan (const MmTableLines *lines, MmSymbolGrid *grid, GError **error)
{
  char separator = find_separator (lines);

  for (gsize i = 0; i < lines->count && separator != '\0'; i++)
    {
      MmTableLine line = unwrap_row (lines->items[i]);
      gsize blanks;

      /* A row of empty fields keeps its separators, unless they are white space. */
      if (line.length == 0 && separator != '\t')
        return mm_text_source_fail (grid->source, line.place, error,
                                    _("There is an empty line among the rows. Remove it."));

      blanks = scan_row (grid, line, separator);
      if (separator == '\t')
        blanks += line.trailing + (line.length == 0);
      else
        blanks += line.text[line.length - 1] == separator;

      mm_symbol_grid_note_trailing_blanks (grid, blanks);
      if (!mm_symbol_grid_end_row (grid, line.place + line.length, error))
        return FALSE;
    }

  return TRUE;
}

/* Tells whether @line is a ruled line without a gap, such as "+---+---+" or "| --- | :-: |". */
static gboolean
is_ruled_line (const MmTableLine *line)
{
  MmTableLine bare = trim (*line);
  gsize dashes = 0;

  for (gsize at = 0; at < bare.length; at++)
    {
      char character = bare.text[at];

      if (strchr ("-=+|: ", character) == NULL ||
          (character == ' ' && bare.text[at - 1] != '|' && bare.text[at + 1] != '|') ||
          (character == ' ' && bare.text[at - 1] != '-' && bare.text[at + 1] != '-' &&
           bare.text[at - 1] != ':' && bare.text[at + 1] != ':'))
        return FALSE;
      dashes += at > 0 && (character == '-' || character == '=') &&
                strchr ("-=+:", bare.text[at - 1]) != NULL;
    }

  return dashes >= 2;
}

/* Returns @line without the bars at its two ends, if it has them. */
static MmTableLine
remove_outer_bars (const MmTableLine *line)
{
  MmTableLine bare = trim (*line);

  if (bare.length < 2 || bare.text[0] != '|' || bare.text[bare.length - 1] != '|')
    return bare;

  bare.length--;
  return mm_table_line_skip (bare, 1);
}

/* In a drawing of a maze, bars are walls: their number varies, and the ruled lines have gaps. */
static gboolean
has_bars_between_cells (const MmTableLines *lines)
{
  gsize usual = 0;
  gsize written = 0;

  for (gsize i = 0; i < MIN (lines->count, 4 * (gsize) SAMPLE_LINES); i++)
    {
      MmTableLine rest = remove_outer_bars (&lines->items[i]);
      gsize bars = 0;
      MmTableLine field;

      if (is_ruled_line (&lines->items[i]))
        continue;

      for (gsize at = 0; at < rest.length; at++)
        bars += rest.text[at] == '|';
      if (bars == 0 || (usual != 0 && bars != usual))
        return FALSE;
      usual = bars;

      while (mm_table_line_take_field (&rest, '|', &field))
        {
          if (memchr (field.text, ' ', field.length) != NULL ||
              (field.length > 1 && field.text[0] == field.text[1] &&
               !g_ascii_isdigit (field.text[0])))
            return FALSE;
          written += field.length;
        }
    }

  return written > 0;
}

gboolean
mm_barred_rows_scan (const MmTableLines *lines, MmSymbolGrid *grid, GError **error)
{
  if (!has_bars_between_cells (lines))
    return TRUE;

  for (const MmTableLine *line = lines->items; line < lines->items + lines->count; line++)
    {
      if (is_ruled_line (line))
        continue;

      mm_symbol_grid_note_trailing_blanks (grid, scan_row (grid, remove_outer_bars (line), '|'));
      if (!mm_symbol_grid_end_row (grid, line->place + line->length, error))
        return FALSE;
    }

  return TRUE;
}
