/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-table-lines.h"

#include <string.h>

#include "mm-table-heading.h"
#include "mm-text.h"

/* Room for a double-spaced maze of the largest size, with a heading. */
#define MAX_LINES (2 * MM_TABLE_MAX_SIDE + 100)

static gboolean
is_double_spaced (const GArray *lines)
{
  guint empty = 0;

  for (guint i = lines->len; i >= 2 && g_array_index (lines, MmTableLine, i - 2).length == 0;
       i -= 2)
    empty++;

  /* A heading may be spaced in its own way. */
  return empty >= 2 && empty * 3 >= lines->len;
}

static void
drop_empty_lines (GArray *lines)
{
  MmTableLine *items = (MmTableLine *) (gpointer) lines->data;
  guint kept = 0;

  for (guint i = 0; i < lines->len; i++)
    if (items[i].length > 0)
      items[kept++] = items[i];

  g_array_set_size (lines, kept);
}

static gboolean
scan (const MmTableLines *lines, MmSymbolGrid *grid, GError **error)
{
  const MmTableRules *rules = grid->source->rules;

  return (rules->scan_drawing == NULL || rules->scan_drawing (lines, grid, error)) &&
         (grid->rows > 0 || mm_table_scan_delimited (lines, grid, error)) &&
         (grid->rows > 0 || mm_table_scan_characters (lines, grid, error));
}

gboolean
mm_table_lines_split (GArray *lines,
                      MmTextSource *source,
                      const char *text,
                      gsize length,
                      const char *place,
                      GError **error)
{
  MmLines reader;

  /* Empty lines at either end count for nothing, however many they are. */
  while (length > 1 && g_ascii_isspace (text[length - 1]) && g_ascii_isspace (text[length - 2]))
    length--;

  mm_lines_init (&reader, text, length);
  while (mm_lines_next (&reader))
    {
      MmTableLine line = { reader.text, reader.length, place + (reader.text - text) };

      while (line.length > 0 && g_ascii_isspace (line.text[line.length - 1]))
        line.length--;

      if (line.length > 0 || lines->len > 0)
        g_array_append_val (lines, line);
      if (lines->len > MAX_LINES)
        return source->rules->check_size (lines->len, 0, error);
    }

  return TRUE;
}

MmSymbolGrid *
mm_table_lines_read (GArray *lines, MmTextSource *source, GError **error)
{
  g_autoptr (MmSymbolGrid) grid = mm_symbol_grid_new (source);
  MmTableHeading heading;
  MmTableLines body;

  while (lines->len > 0 && g_array_index (lines, MmTableLine, lines->len - 1).length == 0)
    g_array_set_size (lines, lines->len - 1);
  if (is_double_spaced (lines))
    drop_empty_lines (lines);

  body = (MmTableLines){ (MmTableLine *) (gpointer) lines->data, lines->len };
  if (!mm_table_heading_take (&heading, &body, grid, error) ||
      (body.count > 0 && !scan (&body, grid, error)) ||
      !mm_table_heading_finish (&heading, grid, error))
    return NULL;

  return g_steal_pointer (&grid);
}

gsize
mm_table_lines_get_indent (const MmTableLines *self)
{
  gsize indent = G_MAXSIZE;

  for (gsize i = 0; i < self->count; i++)
    {
      const MmTableLine *line = &self->items[i];
      gsize spaces = 0;

      while (spaces < MIN (line->length, indent) && g_ascii_isspace (line->text[spaces]))
        spaces++;
      if (line->length > 0)
        indent = spaces;
    }

  return indent;
}
