/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the tables in lines of text. A table is a heading, which may be empty, and the rows that
 * follow it up to the next empty line, title or size. */

#include "config.h"

#include "mm-table-lines.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-read-error.h"
#include "mm-table-heading.h"
#include "mm-table-labels.h"
#include "mm-table-layouts.h"
#include "mm-text.h"

/* This leaves room for a double-spaced table of the largest size, with a heading. */
#define MAX_LINES (2 * MM_TABLE_MAX_SIDE + 100)
#define MAX_TABLES 1000

static MmTableLines
view_lines (const GArray *lines)
{
  return (MmTableLines){ (const MmTableLine *) (gconstpointer) lines->data, lines->len };
}

static gboolean
is_double_spaced (const GArray *lines)
{
  guint empty = 0;
  guint i = lines->len;

  while (i > 0 && g_array_index (lines, MmTableLine, i - 1).length == 0)
    i--;
  for (; i >= 2 && g_array_index (lines, MmTableLine, i - 2).length +
                           g_array_index (lines, MmTableLine, i - 2).trailing ==
                       0;
       i -= 2)
    empty++;

  /* A heading may be spaced in its own way. */
  return (empty >= 2 && empty * 3 >= i + 2 * empty) || (empty == 1 && i == 1);
}

static void
remove_double_spacing (GArray *lines)
{
  MmTableLine *items = (MmTableLine *) (gpointer) lines->data;
  guint kept = 0;

  if (!is_double_spaced (lines))
    return;

  for (guint i = 0; i < lines->len; i++)
    if (items[i].length + items[i].trailing > 0)
      items[kept++] = items[i];

  g_array_set_size (lines, kept);
}

static gboolean
scan_rows (const MmTableLines *body, MmSymbolGrid *grid, GError **error)
{
  const MmTableRules *rules = grid->source->rules;
  gboolean (*const layouts[]) (const MmTableLines *, MmSymbolGrid *, GError **) = {
    mm_spoiler_rows_scan,   mm_barred_rows_scan,    rules->scan_drawing,
    mm_delimited_rows_scan, mm_character_rows_scan,
  };
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MmTableLine));
  MmTableLines unlabelled;

  g_array_append_vals (rows, body->items, (guint) body->count);
  if (!rules->rows_only)
    mm_table_labels_remove (rows);
  unlabelled = view_lines (rows);

  for (gsize i = 0; i < G_N_ELEMENTS (layouts) && grid->rows == 0; i++)
    if (layouts[i] != NULL && !layouts[i](&unlabelled, grid, error))
      return FALSE;

  return TRUE;
}

static gboolean
ends_table (const MmTableHeading *heading,
            const MmTableLines *lines,
            const MmRowStyle *style,
            gsize index)
{
  const MmTableLine *line = &lines->items[index];

  return mm_table_line_is_empty (line) || mm_row_style_is_prose (style, line) ||
         mm_table_heading_is_next (heading, line, style, index);
}

static gsize
count_rows (const MmTableHeading *heading,
            const MmTableLines *lines,
            const MmRowStyle *style,
            gboolean one_table)
{
  gsize count = one_table ? lines->count : 1;

  if (one_table)
    while (count > 1 && ends_table (heading, lines, style, count - 1))
      count--;
  else
    while (count < lines->count && !ends_table (heading, lines, style, count))
      count++;

  return count;
}

static gsize
count_written_lines (const MmTableLines *lines)
{
  gsize count = lines->count;

  while (count > 1 && mm_table_line_is_empty (&lines->items[count - 1]))
    count--;

  return count;
}

/* Counts the lines from @from on, in steps of @step and up to @limit, that are rows of blanks: they
 * hold spaces or separators and nothing else. */
static int
count_blank_rows (const MmTableLine *from, const MmTableLine *limit, int step, int columns)
{
  int count = 0;

  for (const MmTableLine *line = from; line != limit; count++)
    {
      line += step;
      if (mm_table_line_strip (*line).length > 0 ||
          line->length + line->trailing + 1 < (gsize) MAX (columns, 2))
        break;
    }

  return count;
}

/* Reads the table at the beginning of *@lines into @grid, and removes it from them. If only a
 * heading is left, @grid stays empty and the heading's numbers are noted in @previous. */
static gboolean
take_table (MmTableLines *lines,
            MmRowStyle *style,
            gboolean one_table,
            MmSymbolGrid *grid,
            MmSymbolGrid *previous,
            GError **error)
{
  const MmTableLine *first = lines->items;
  const MmTableLine *last = first + lines->count - 1;
  MmTableHeading heading = { 0 };
  MmTableLines body;
  gboolean scanned;

  /* A last line or two are too few to show what rows look like. */
  if (previous == NULL || (!one_table && count_written_lines (lines) > 2))
    *style = mm_row_style_sample (lines);

  if (!grid->source->rules->rows_only &&
      !mm_table_heading_take (&heading, lines, style, grid, error))
    return FALSE;

  /* Under a single table there is nothing but what count_rows() took for notes. */
  if (one_table && previous != NULL)
    lines->count = 0;

  if (lines->count == 0)
    {
      if (previous != NULL)
        mm_table_heading_leave_out (&heading, previous);
      return TRUE;
    }

  body = (MmTableLines){ lines->items, grid->source->rules->rows_only
                                           ? count_written_lines (lines)
                                           : count_rows (&heading, lines, style, one_table) };
  *lines = (MmTableLines){ body.items + body.count, lines->count - body.count };

  scanned = scan_rows (&body, grid, error);
  mm_symbol_grid_finish (grid, 0);
  if (!grid->thin_walls)
    mm_symbol_grid_remove_indent (grid);
  grid->margins.top = count_blank_rows (body.items, first, -1, grid->columns);
  grid->margins.bottom = count_blank_rows (body.items + body.count - 1, last, 1, grid->columns);
  grid->follows_empty_line = previous != NULL && grid->name == NULL && heading.count == 0;
  mm_table_heading_apply (&heading, grid);

  return scanned;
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
  while (length > 1 && text[length - 1] == '\n' && text[length - 2] == '\n')
    length--;

  mm_lines_init (&reader, text, length);
  while (mm_lines_next (&reader))
    {
      MmTableLine line = { reader.text, reader.length, place + (reader.text - text) };

      for (; line.length > 0 && g_ascii_isspace (line.text[line.length - 1]); line.length--)
        line.trailing++;

      if (reader.length > 0 || lines->len > 0)
        g_array_append_val (lines, line);
      if (lines->len > MAX_LINES)
        return source->rules->batch_size > 0 || source->rules->check_size (lines->len, 0, error);
    }

  return TRUE;
}

MmSymbolGrid *
mm_table_lines_read (GArray *lines, MmTextSource *source, GError **error)
{
  g_autoptr (MmSymbolGrid) grid = mm_symbol_grid_new (source);
  MmTableLines rest;
  MmRowStyle style;

  remove_double_spacing (lines);
  rest = view_lines (lines);
  if (rest.count > 0 && !take_table (&rest, &style, TRUE, grid, NULL, error))
    return NULL;

  return g_steal_pointer (&grid);
}

gboolean
mm_table_lines_read_all (GArray *lines, MmTextSource *source, GPtrArray *grids, GError **error)
{
  gboolean one_table = source->rules->one_table || source->rules->rows_only;
  gboolean is_cut = lines->len > MAX_LINES;
  MmSymbolGrid *previous = NULL;
  MmTableLines rest;
  MmRowStyle style;

  remove_double_spacing (lines);
  for (rest = view_lines (lines); rest.count > 0;)
    {
      g_autoptr (MmSymbolGrid) grid = mm_symbol_grid_new (source);
      const char *place = rest.items[0].place;

      if (!take_table (&rest, &style, one_table, grid, previous, &grid->error) &&
          !g_error_matches (grid->error, MM_READ_ERROR, MM_READ_ERROR_INVALID))
        return mm_symbol_grid_check_complete (grid, error);

      /* The last table of a batch may go on past the lines that were split. */
      if (is_cut && rest.count == 0)
        {
          source->unread = place;
          return previous != NULL || source->rules->check_size (MAX_LINES, 0, error);
        }
      if (grid->rows == 0 && grid->error == NULL)
        continue;

      if (previous != NULL && grids->len == source->rules->batch_size)
        {
          source->unread = place;
          return TRUE;
        }

      if (grids->len == MAX_TABLES)
        {
          g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE,
                       _("The file holds too many tables: the limit is %d."), MAX_TABLES);
          return FALSE;
        }

      previous = grid;
      g_ptr_array_add (grids, g_steal_pointer (&grid));
    }

  return TRUE;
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
