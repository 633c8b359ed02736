/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-lines.h"

#include <string.h>

#include "mm-maze-heading.h"
#include "mm-text.h"

/* Room for a double-spaced maze of the largest size, with a heading. */
#define MAX_LINES (2 * MM_MAZE_MAX_SIDE + 100)

static gboolean
is_double_spaced (const GArray *lines)
{
  guint empty = 0;

  for (guint i = lines->len; i >= 2 && g_array_index (lines, MmMazeLine, i - 2).length == 0; i -= 2)
    empty++;

  /* A heading may be spaced in its own way. */
  return empty >= 2 && empty * 3 >= lines->len;
}

static void
drop_empty_lines (GArray *lines)
{
  MmMazeLine *items = (MmMazeLine *) (gpointer) lines->data;
  guint kept = 0;

  for (guint i = 0; i < lines->len; i++)
    if (items[i].length > 0)
      items[kept++] = items[i];

  g_array_set_size (lines, kept);
}

static gboolean
scan (const MmMazeLines *lines, MmMazeSheet *sheet, GError **error)
{
  for (gsize i = 0; mm_maze_formats[i] != NULL && sheet->rows == 0; i++)
    if (mm_maze_formats[i]->scan != NULL && !mm_maze_formats[i]->scan (lines, sheet, error))
      return FALSE;

  return TRUE;
}

gboolean
mm_maze_lines_split (GArray *lines,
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
      MmMazeLine line = { reader.text, reader.length, place + (reader.text - text) };

      while (line.length > 0 && g_ascii_isspace (line.text[line.length - 1]))
        line.length--;

      if (line.length > 0 || lines->len > 0)
        g_array_append_val (lines, line);
      if (lines->len > MAX_LINES)
        return mm_maze_grid_check_size (lines->len, 0, error);
    }

  return TRUE;
}

MmMazeSheet *
mm_maze_lines_read (GArray *lines, MmMazeSource *source, GError **error)
{
  g_autoptr (MmMazeSheet) sheet = mm_maze_sheet_new (source);
  MmMazeHeading heading;
  MmMazeLines body;

  while (lines->len > 0 && g_array_index (lines, MmMazeLine, lines->len - 1).length == 0)
    g_array_set_size (lines, lines->len - 1);
  if (is_double_spaced (lines))
    drop_empty_lines (lines);

  body = (MmMazeLines){ (MmMazeLine *) (gpointer) lines->data, lines->len };
  if (!mm_maze_heading_take (&heading, &body, sheet, error) ||
      (body.count > 0 && !scan (&body, sheet, error)) ||
      !mm_maze_heading_finish (&heading, sheet, error))
    return NULL;

  return g_steal_pointer (&sheet);
}

gsize
mm_maze_lines_get_indent (const MmMazeLines *self)
{
  gsize indent = G_MAXSIZE;

  for (gsize i = 0; i < self->count; i++)
    {
      const MmMazeLine *line = &self->items[i];
      gsize spaces = 0;

      while (spaces < MIN (line->length, indent) && g_ascii_isspace (line->text[spaces]))
        spaces++;
      if (line->length > 0)
        indent = spaces;
    }

  return indent;
}
