/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A character a cell, packed or with spaces between. Spaces may be cells as well as what parts
 * the cells, so spaced rows are recognised by every character standing on a regular pitch, or else
 * by most rows having the same number of words. This layout is tried last, and takes any text. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-table-layouts.h"

#define SAMPLE_LINES 32
#define MAX_SAMPLE_BYTES (32 * (gsize) MM_TABLE_MAX_SIDE)

/* How a line looks when it is cut at its spaces. */
typedef struct
{
  gsize words;
  gsize long_words; /* of several characters */
  gsize runs;       /* long words that are packed cells rather than one value */
  gsize pitch;      /* the greatest common divisor of the distances between words */
} Spacing;

static gsize
gcd (gsize a, gsize b)
{
  while (b != 0)
    {
      gsize rest = a % b;

      a = b;
      b = rest;
    }

  return a;
}

/* Tells whether a word of several characters may be one cell: "10", "-1", "1.0", "True" or "'#'".
 */
static gboolean
is_value (const char *word, gsize length)
{
  gboolean is_number = g_ascii_isdigit (word[word[0] == '-']);

  if (word[0] == '"' || word[0] == '\'')
    return TRUE;
  if (is_number)
    return length <= 3 || word[1] == '.';

  return length <= 8 && g_ascii_isalpha (word[0]) && word[0] != word[1];
}

static Spacing
measure (const MmTableLine *line)
{
  const char *end = line->text + MIN (line->length, MAX_SAMPLE_BYTES);
  Spacing spacing = { 0 };
  gsize distance = 0;

  for (const char *at = line->text; at < end;)
    {
      const char *word = at;
      gsize characters = 0;

      for (; at < end && *at != ' '; at = g_utf8_next_char (at))
        characters++;

      if (characters > 0)
        {
          spacing.pitch = spacing.words++ > 0 ? gcd (spacing.pitch, distance) : 0;
          spacing.long_words += characters > 1;
          spacing.runs += characters > 1 && !is_value (word, (gsize) (at - word));
          distance = 0;
        }

      distance += characters + 1;
      at++;
    }

  return spacing;
}

/* Returns 1 for packed rows, 0 for rows of words, or the distance between spaced characters. */
static gsize
find_pitch (const MmTableLines *lines)
{
  gsize n = MIN (lines->count, SAMPLE_LINES);
  Spacing top = measure (&lines->items[0]);
  Spacing bottom = measure (&lines->items[lines->count - 1]);
  gsize words = MAX (top.words, bottom.words);
  gsize pitch = 0;
  gsize alike = 0;
  gsize crowded = 0;

  if (top.runs > 0 && bottom.runs > 0)
    return 1;

  for (gsize i = 0; i < n; i++)
    {
      Spacing spacing = measure (mm_table_lines_sample (lines, i, n));

      alike += spacing.words == words && spacing.runs == 0;
      if (spacing.long_words > 0)
        crowded++;
      else
        pitch = gcd (pitch, spacing.pitch);
    }

  if (words >= 3 ? alike * 4 >= n * 3 : words == 2 && alike == n && crowded == 0)
    return 0;

  /* One crowded line among spaced ones is a slip, to be reported. */
  return crowded <= (n >= 7 && top.long_words + bottom.long_words == 0) && pitch > 1 ? pitch : 1;
}

static void
scan_words (MmSymbolGrid *grid, const MmTableLine *line)
{
  const char *end = line->text + line->length;

  for (const char *at = line->text; at < end && !mm_symbol_grid_row_is_full (grid); at++)
    {
      const char *word = at;
      gboolean quoted = end - at >= 3 && (*at == '"' || *at == '\'') && at[2] == *at;
      gsize length;

      for (at += quoted ? 3 : 0; at < end && *at != ' ';)
        at++;

      length = (gsize) (at - word);
      quoted = length >= 2 && (*word == '"' || *word == '\'') && at[-1] == *word;
      if (length > 0)
        mm_symbol_grid_add (grid,
                            mm_symbol_grid_intern (grid, word + quoted, length - (quoted ? 2 : 0)),
                            line->place + (word - line->text));
    }
}

static gboolean
scan_spaced (MmSymbolGrid *grid, const MmTableLine *line, gsize pitch, GError **error)
{
  const char *end = line->text + line->length;
  gsize gap = 0;

  for (const char *at = line->text; at < end && !mm_symbol_grid_row_is_full (grid);)
    {
      const char *place = line->place + (at - line->text);
      const char *next = g_utf8_next_char (at);

      if (gap == 0)
        mm_symbol_grid_add (grid, mm_symbol_grid_intern (grid, at, (gsize) (next - at)), place);
      else if (*at != ' ')
        return mm_text_source_fail (
            grid->source, place, error,
            _("This character is out of line with the other rows. Add or remove a space before it."));

      gap = gap == 0 ? pitch - 1 : gap - 1;
      at = next;
    }

  return TRUE;
}

/* A spreadsheet may quote a row that it holds in one cell, and follow it with empty cells. */
static MmTableLine
unwrap (MmTableLine line)
{
  while (line.length > 0 && strchr (",;", line.text[line.length - 1]) != NULL)
    line.length--;

  if (line.length >= 2 && line.text[0] == '"' && line.text[line.length - 1] == '"' &&
      memchr (line.text + 1, '"', line.length - 2) == NULL)
    {
      line.length--;
      line = mm_table_line_skip (line, 1);
    }

  for (; line.length > 0 && line.text[line.length - 1] == ' '; line.length--)
    line.trailing++;

  return line;
}

gboolean
mm_character_rows_scan (const MmTableLines *wrapped, MmSymbolGrid *grid, GError **error)
{
  g_autofree MmTableLine *items = g_new (MmTableLine, wrapped->count);
  MmTableLines lines = { items, wrapped->count };
  gsize pitch;
  gsize indent;

  for (gsize i = 0; i < lines.count; i++)
    items[i] = unwrap (wrapped->items[i]);

  /* What is left of the indent is whole blank cells, which become the grid's margin. */
  pitch = find_pitch (&lines);
  indent = pitch > 1 ? mm_table_lines_get_indent (&lines) % pitch : 0;
  if (pitch == 1 && lines.count <= MM_TABLE_MAX_SIDE)
    mm_symbol_grid_reserve (grid, lines.count * MIN (items[0].length, MM_TABLE_MAX_SIDE));

  for (gsize i = 0; i < lines.count; i++)
    {
      MmTableLine line = mm_table_line_skip (items[i], indent);

      if (pitch == 0)
        scan_words (grid, &line);
      else if (pitch == 1)
        mm_symbol_grid_add_packed (grid, line.text, line.length, line.place);
      else if (!scan_spaced (grid, &line, pitch, error))
        return FALSE;

      mm_symbol_grid_note_trailing_blanks (
          grid, pitch > 0 ? (line.trailing + (line.length == 0 ? pitch - 1 : 0)) / pitch : 0);
      if (!mm_symbol_grid_end_row (grid, line.place + line.length, error))
        return FALSE;
    }

  return TRUE;
}
