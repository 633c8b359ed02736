/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A few mines among blanks look just like cells with spaces between them, so the general reader of
 * tables cannot tell the two apart. */

#include "mm-board-drawing.h"

#include <string.h>

#include "mm-table-layouts.h"

/* This many mines do not all stand in even columns by chance. */
#define CONVINCING_MINES 10
#define SAMPLE_LINES 64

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

static gboolean
is_frame_edge (const MmTableLine *line, gsize indent)
{
  const char *text = line->text + indent;

  return line->length >= indent + 3 && text[0] == '+' &&
         strspn (text + 1, "-") == line->length - indent - 2 && line->text[line->length - 1] == '+';
}

/* Returns the rows inside the frame round @lines, or NULL if there is none. */
static MmTableLine *
remove_frame (const MmTableLines *lines)
{
  gsize indent = mm_table_lines_get_indent (lines);
  g_autofree MmTableLine *rows = NULL;

  if (lines->count < 3 || !is_frame_edge (&lines->items[0], indent) ||
      !is_frame_edge (&lines->items[lines->count - 1], indent))
    return NULL;

  rows = g_new (MmTableLine, lines->count - 2);
  for (gsize i = 0; i < lines->count - 2; i++)
    {
      const MmTableLine *line = &lines->items[i + 1];

      if (line->length < indent + 3 || line->text[indent] != '|' ||
          memchr (line->text + indent + 1, '|', line->length - indent - 1) !=
              line->text + line->length - 1)
        return NULL;

      rows[i] = mm_table_line_skip (*line, indent + 1);
      rows[i].length--;
      rows[i].trailing = 0;
    }

  return g_steal_pointer (&rows);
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
  g_autofree MmTableLine *framed = remove_frame (lines);
  MmTableLines rows = framed != NULL ? (MmTableLines){ framed, lines->count - 2 } : *lines;

  if (has_blank_cells (&rows))
    return scan_packed (&rows, grid, error);
  if (framed == NULL)
    return TRUE;

  /* The blanks inside this frame only part the cells from it and from each other. */
  for (gsize i = 0; i < rows.count; i++)
    while (framed[i].length > 0 && framed[i].text[framed[i].length - 1] == ' ')
      {
        framed[i].length--;
        framed[i].trailing++;
      }

  return mm_character_rows_scan (&rows, grid, error);
}
