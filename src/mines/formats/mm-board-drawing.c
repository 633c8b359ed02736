/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads boards as console games draw them. The general reader of tables would take the brackets and
 * the frame for cells, and cannot tell a few mines among blanks from cells with spaces between. */

#include "mm-mines-format-private.h"

#include <string.h>

#include "mm-table-layouts.h"

/* This many mines do not all stand in even columns by chance. */
#define CONVINCING_MINES 10
#define SAMPLE_LINES 64
#define MAX_BRACKETED_LENGTH 8 /* bytes between two brackets */

#define BARS "|│┃║"
#define CORNERS "+┌└┏┗╔╚╭╰├┣╠╟"
#define RULES CORNERS "-=─━═┐┘┓┛╗╝╮╯┤┫╣╢┬┴┼┳┻╋╦╩╬╤╧"

/* What the characters of some rows show about the blanks between them. */
typedef struct
{
  gunichar symbol;      /* the first that is not a blank */
  gboolean has_several; /* different symbols */
  gboolean has_rival;   /* a separator, or a symbol that plays the part of the blank */
  gsize n_blanks;
  gsize n_cells;    /* that are not blank */
  gsize n_touching; /* cells that directly follow another */
  gsize n_in_odd_columns;
} Sample;

static void
add_to_sample (Sample *self, const MmTableLine *line, gsize indent)
{
  gboolean after_cell = FALSE;
  gsize column = 0;

  for (const char *at = line->text + MIN (indent, line->length); at < line->text + line->length;
       at = g_utf8_next_char (at), column++)
    {
      gunichar character = g_utf8_get_char (at);
      gboolean is_cell = character != ' ';

      self->n_blanks += !is_cell;
      self->n_cells += is_cell;
      self->n_touching += is_cell && after_cell;
      self->n_in_odd_columns += is_cell && column % 2 == 1;
      after_cell = is_cell;
      if (!is_cell)
        continue;

      if (self->symbol == 0)
        self->symbol = character;
      self->has_several |= character != self->symbol;
      self->has_rival |=
          strchr ("0.-,;|\t\"'[aeiou", *at) != NULL || g_unichar_iszerowidth (character);
    }
}

static gboolean
has_blank_cells (const MmTableLines *lines)
{
  gsize indent = mm_table_lines_get_indent (lines);
  gsize n = MIN (lines->count, SAMPLE_LINES);
  Sample sample = { 0 };

  for (gsize i = 0; i < n && !sample.has_rival; i++)
    add_to_sample (&sample, mm_table_lines_sample (lines, i, n), indent);

  if (sample.has_rival || sample.n_blanks == 0)
    return FALSE;
  if (sample.has_several)
    return 4 * sample.n_touching >= sample.n_cells;

  return sample.n_in_odd_columns > 0 || sample.n_cells < CONVINCING_MINES;
}

/* Returns the length of the character at @at if it is one of @characters, or else 0. */
static gsize
measure (const char *at, const char *characters)
{
  return g_utf8_strchr (characters, -1, g_utf8_get_char (at)) != NULL ? g_utf8_skip[(guint8) *at]
                                                                      : 0;
}

static gboolean
is_ruled_line (MmTableLine line)
{
  if (line.length < 3 || measure (line.text, CORNERS) == 0)
    return FALSE;

  while (line.length > 0 && measure (line.text, RULES) > 0)
    line = mm_table_line_skip (line, measure (line.text, RULES));

  return line.length == 0;
}

/* Moves what precedes the first bar of *@rest to *@field. Returns FALSE if there is no bar. */
static gboolean
take_to_bar (MmTableLine *rest, MmTableLine *field)
{
  for (gsize at = 0; at < rest->length; at += g_utf8_skip[(guint8) rest->text[at]])
    if (measure (rest->text + at, BARS) > 0)
      {
        *field = (MmTableLine){ rest->text, at, rest->place };
        *rest = mm_table_line_skip (*rest, at + measure (rest->text + at, BARS));
        return TRUE;
      }

  return FALSE;
}

/* Returns the number of parts into which bars divide every row of the frame that @lines draw, and
 * adds those parts to @fields. Returns 0 if there is no frame, or if the bars vary as a maze's do.
 */
static guint
split_frame (const MmTableLines *lines, GArray *fields)
{
  gsize indent = mm_table_lines_get_indent (lines);
  guint columns = 0;

  for (gsize i = 0; i < lines->count; i++)
    {
      MmTableLine rest = mm_table_line_skip (lines->items[i], indent);
      MmTableLine field;
      guint count = 0;

      if (is_ruled_line (rest))
        continue;
      if (i == 0 || i == lines->count - 1 || !take_to_bar (&rest, &field) || field.length > 0)
        return 0;

      for (; count <= MM_TABLE_MAX_SIDE && take_to_bar (&rest, &field); count++)
        g_array_append_val (fields, field);
      if (rest.length > 0 || count == 0 || (columns != 0 && count != columns))
        return 0;
      columns = count;
    }

  return columns;
}

static MmTableLine
trim_end (MmTableLine line)
{
  for (; line.length > 0 && line.text[line.length - 1] == ' '; line.length--)
    line.trailing++;

  return line;
}

static void
add_cell (MmSymbolGrid *grid, MmTableLine field)
{
  field = trim_end (mm_table_line_skip (field, strspn (field.text, " ")));
  mm_symbol_grid_add (grid, mm_symbol_grid_intern (grid, field.text, field.length), field.place);
}

static gboolean
scan_fields (const MmTableLines *fields, guint columns, MmSymbolGrid *grid, GError **error)
{
  for (gsize i = 0; i < fields->count; i++)
    {
      add_cell (grid, fields->items[i]);
      if ((i + 1) % columns == 0 && !mm_symbol_grid_end_row (grid, fields->items[i].place, error))
        return FALSE;
    }

  return TRUE;
}

/* Returns the length of the cell such as "[1]" or "[ ]" with which @line begins, or 0. */
static gsize
measure_bracketed (MmTableLine line)
{
  if (line.length < 3 || line.text[0] != '[')
    return 0;

  for (gsize at = 1; at < MIN (line.length, MAX_BRACKETED_LENGTH + 2); at++)
    if (strchr ("[],", line.text[at]) != NULL)
      return line.text[at] == ']' ? at + 1 : 0;

  return 0;
}

static gboolean
has_bracketed_cells (const MmTableLines *lines)
{
  gsize n = MIN (lines->count, SAMPLE_LINES);
  gsize n_cells = 0;

  for (gsize i = 0; i < n; i++)
    for (MmTableLine rest = *mm_table_lines_sample (lines, i, n); rest.length > 0;
         rest = mm_table_line_skip (rest, 1))
      n_cells += measure_bracketed (rest) > 0;

  return n_cells > n;
}

/* Some games put only the covered cells in brackets, so any other character is a cell too. */
static gboolean
scan_bracketed (const MmTableLines *lines, MmSymbolGrid *grid, GError **error)
{
  for (gsize i = 0; i < lines->count; i++)
    {
      MmTableLine rest = lines->items[i];

      while (rest.length > 0 && !mm_symbol_grid_row_is_full (grid))
        {
          gsize bracketed = measure_bracketed (rest);
          gsize length = bracketed > 0 ? bracketed : (gsize) g_utf8_skip[(guint8) *rest.text];

          if (bracketed > 0)
            add_cell (grid, (MmTableLine){ rest.text + 1, length - 2, rest.place + 1 });
          else if (strchr (" \t,", *rest.text) == NULL)
            add_cell (grid, (MmTableLine){ rest.text, length, rest.place });
          rest = mm_table_line_skip (rest, length);
        }

      if (!mm_symbol_grid_end_row (grid, rest.place, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
scan_packed (const MmTableLines *lines, MmSymbolGrid *grid, GError **error)
{
  for (gsize i = 0; i < lines->count; i++)
    {
      const MmTableLine *line = &lines->items[i];

      mm_symbol_grid_add_packed (grid, line->text, line->length, line->place);
      mm_symbol_grid_note_trailing_blanks (grid, line->trailing);
      if (!mm_symbol_grid_end_row (grid, line->place + line->length, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
mm_board_drawing_scan (const MmTableLines *lines, MmSymbolGrid *grid, GError **error)
{
  g_autoptr (GArray) fields = g_array_new (FALSE, FALSE, sizeof (MmTableLine));
  guint columns = split_frame (lines, fields);
  MmTableLine *framed = (MmTableLine *) (gpointer) fields->data;
  MmTableLines rows = columns > 0 ? (MmTableLines){ framed, fields->len } : *lines;

  if (columns > 1)
    return scan_fields (&rows, columns, grid, error);
  if (has_bracketed_cells (&rows))
    return scan_bracketed (&rows, grid, error);
  if (has_blank_cells (&rows))
    return scan_packed (&rows, grid, error);
  if (columns == 0)
    return TRUE;

  /* The blanks inside this frame only separate the cells from it and from each other. */
  for (gsize i = 0; i < rows.count; i++)
    framed[i] = trim_end (framed[i]);

  return mm_character_rows_scan (&rows, grid, error);
}
