/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mazes whose walls are lines between the rooms:
 *
 *     +--+--+      - -      ___     ┌─┬─┐
 *     |S    |     |S  |    |_  |    │ ╵ │
 *     +--+  +      -       |___|    └───┘
 *
 * Once the lattice is known they are all read alike. Each post becomes a wall, whether it is drawn
 * or not; each place between two posts becomes a wall or a door; and each room becomes one block.
 * Any other character, such as a marker, takes the block in which it stands. */

#include "mm-text-readers.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-drawing-lattice.h"
#include "mm-symbol-grid.h"

#define WALL_NAME "+-|"

typedef struct
{
  const MmTableLines *lines;
  MmSymbolGrid *table;
  MmDrawingLattice lattice;
  GArray *characters; /* of the line being read */
  GArray *above;      /* of the line before it */
  int columns;        /* in blocks */
  int *block_columns; /* the block of each column of characters, up to the right wall */
} Scanner;

static void
scanner_clear (Scanner *self)
{
  g_clear_pointer (&self->characters, g_array_unref);
  g_clear_pointer (&self->above, g_array_unref);
  g_free (self->block_columns);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scanner, scanner_clear)

/* Of the symbols in one block, a marker prevails over the trace of a path, and both over a wall. */
static int
get_priority (const Scanner *self, guint8 code)
{
  if (code == MM_SYMBOL_BLANK)
    return 0;
  if (code == self->table->legend.wall)
    return 1;

  return strchr (".*ox+v^<>", code) != NULL ? 2 : 3;
}

static MmStrokes
get_strokes (const GArray *characters, gsize at)
{
  return mm_character_get_strokes (mm_drawing_get_character (characters, at));
}

/* Returns the block, from 0 to @last, that holds a position on a lattice with @pitch. */
static int
find_block (gsize position, gsize origin, gsize pitch, int last)
{
  gsize offset = position > origin ? position - origin : 0;

  return (int) MIN (offset / pitch * 2 + (offset % pitch != 0), (gsize) last);
}

static gboolean
fail_out_of_line (Scanner *self, const char *place, GError **error)
{
  return mm_text_source_fail (
      self->table->source, place, error,
      _("This character is out of line with the other rows. Add or remove a space before it."));
}

static gboolean
fail_missing_posts (Scanner *self, const MmTableLine *line, GError **error)
{
  return mm_text_source_fail (self->table->source, line->place + line->length, error,
                              _("A whole line of posts was expected here. Complete the drawing."));
}

static inline void
put_wall (Scanner *self, int row, int column)
{
  MmSymbolGrid *table = self->table;
  guint8 *cell = &table->cells[(gsize) row * (gsize) self->columns + (gsize) column];

  if (*cell != MM_SYMBOL_BLANK)
    return;

  *cell = table->legend.wall;
  table->symbols[MM_SYMBOL_BLANK].count--;
  table->symbols[table->legend.wall].count++;
}

/* Marks the walls that the character at @at draws. Returns FALSE if it is off the lattice. */
static inline gboolean
put_strokes (Scanner *self, int row, int column, gsize at, MmStrokes strokes)
{
  const MmDrawingLattice *lattice = &self->lattice;

  if (column % 2 == 1 || row % 2 == 1)
    {
      put_wall (self, row, column);
      return (strokes & (row % 2 == 1 ? MM_STROKE_HORIZONTAL : MM_STROKE_VERTICAL)) == 0 &&
             (row & column) % 2 == 0;
    }

  /* The character is on a post. Where the rooms have no lines or columns of their own, the walls
   * are the strokes that join two posts. */
  if (row > 0 && (strokes & MM_STROKE_UP) != 0 &&
      (lattice->underscores ||
       (lattice->line_pitch == 1 && (get_strokes (self->above, at) & MM_STROKE_DOWN) != 0)))
    put_wall (self, row - 1, column);

  if (lattice->column_pitch == 1 && (strokes & MM_STROKE_RIGHT) != 0 &&
      column + 1 < self->columns && (get_strokes (self->characters, at + 1) & MM_STROKE_LEFT) != 0)
    put_wall (self, row, column + 1);

  return TRUE;
}

/* Puts a character that draws no wall in its block. Returns FALSE if it has no sensible place. */
static gboolean
put_symbol (Scanner *self, gsize index, int row, int column, gsize at, const char *text)
{
  const MmDrawingLattice *lattice = &self->lattice;
  const MmTableLine *line = &self->lines->items[index];
  gboolean is_beside = at < lattice->left || at > lattice->right;
  gboolean is_outside = is_beside || index < lattice->top || index > lattice->bottom;
  guint8 code = mm_symbol_grid_intern (self->table, text, (gsize) (g_utf8_next_char (text) - text));

  /* Above an underscore there is a room, and a marker there hides any wall at its foot. */
  if (lattice->underscores && index > lattice->top && index <= lattice->bottom && row % 2 == 0)
    {
      if (row == self->table->rows - 1)
        put_wall (self, row, column);
      row--;
    }

  /* A marker outside the drawing names the gap next to it. */
  if (is_outside ? mm_symbol_grid_get (self->table, row, column) == self->table->legend.wall
                 : g_utf8_get_char (text) == lattice->post && row % 2 == 0)
    return FALSE;

  if (get_priority (self, code) >
      get_priority (self, mm_symbol_grid_get (self->table, row, column)))
    mm_symbol_grid_set (self->table, row, column, code, line->place + (text - line->text));

  return TRUE;
}

static gboolean
scan_line (Scanner *self, gsize index, GError **error)
{
  const MmDrawingLattice lattice = self->lattice;
  const MmTableLine *line = &self->lines->items[index];
  int row = find_block (index, lattice.top, lattice.line_pitch, self->table->rows - 1);
  gboolean is_inside = index >= lattice.top && index <= lattice.bottom;
  const char *text = line->text;

  mm_drawing_decode_line (line, self->characters);
  for (gsize at = 0; at < self->characters->len;
       at++, text += (guint8) *text < 0x80 ? 1 : g_utf8_skip[(guint8) *text])
    {
      gunichar character = mm_drawing_get_character (self->characters, at);
      MmStrokes strokes = mm_character_get_strokes (character);
      gboolean is_outside = !is_inside || at < lattice.left || at > lattice.right;
      int column = self->block_columns[MIN (at, lattice.right)];

      if (character == ' ')
        continue;

      if (strokes == 0 && !is_outside && column % 2 == 0 &&
          (character == lattice.post || (row % 2 == 0 && strchr (".,:'`+", *text) != NULL)))
        strokes = MM_STROKE_DOWN;

      if (strokes != 0 ? is_outside || !put_strokes (self, row, column, at, strokes)
                       : !put_symbol (self, index, row, column, at, text))
        return fail_out_of_line (self, line->place + (text - line->text), error);
    }

  if (lattice.every_post && is_inside && row % 2 == 0 && self->characters->len <= lattice.right)
    return fail_missing_posts (self, line, error);

  return mm_text_source_advance (self->table->source, line->place, error);
}

/* Fills the table with posts and nothing between them. */
static gboolean
add_posts (Scanner *self, int rows, GError **error)
{
  const MmDrawingLattice *lattice = &self->lattice;

  mm_symbol_grid_reserve (self->table, (gsize) rows * (gsize) self->columns);
  for (int row = 0; row < rows; row++)
    {
      const MmTableLine *line =
          &self->lines->items[lattice->top + (gsize) row * lattice->line_pitch / 2];

      for (int column = 0; column < self->columns; column++)
        mm_symbol_grid_add (self->table,
                            (row | column) % 2 == 0 ? self->table->legend.wall : MM_SYMBOL_BLANK,
                            line->place);
      if (!mm_symbol_grid_end_row (self->table, line->place, error))
        return FALSE;
    }

  mm_symbol_grid_finish (self->table, 0);
  return TRUE;
}

gboolean
mm_line_drawing_scan (const MmTableLines *lines, MmSymbolGrid *table, GError **error)
{
  g_auto (Scanner) self = { .lines = lines, .table = table };
  const MmDrawingLattice *lattice = &self.lattice;
  gsize rows;
  gsize columns;

  if (!mm_drawing_lattice_find (&self.lattice, lines))
    return TRUE;

  rows = (lattice->bottom - lattice->top) / lattice->line_pitch * 2 + 1;
  columns = (lattice->right - lattice->left) / lattice->column_pitch * 2 + 1;
  if (!table->source->rules->check_size (rows, columns, error))
    return FALSE;

  table->thin_walls = TRUE;
  table->legend.wall = mm_symbol_grid_intern (table, WALL_NAME, strlen (WALL_NAME));
  self.columns = (int) columns;
  self.characters = g_array_new (FALSE, FALSE, sizeof (gunichar));
  self.above = g_array_new (FALSE, FALSE, sizeof (gunichar));
  self.block_columns = g_new (int, lattice->right + 1);
  for (gsize at = 0; at <= lattice->right; at++)
    self.block_columns[at] =
        find_block (at, lattice->left, lattice->column_pitch, self.columns - 1);

  if (!add_posts (&self, (int) rows, error))
    return FALSE;

  /* The lines above the drawing come last, when the gaps that their markers name are known. */
  for (gsize n = 0; n < lines->count; n++)
    {
      gsize index = (lattice->top + n) % lines->count;
      GArray *previous = self.characters;

      if (index == lattice->bottom && (index - lattice->top) % lattice->line_pitch != 0)
        return fail_missing_posts (&self, &lines->items[index], error);

      self.characters = self.above;
      self.above = previous;
      if (!scan_line (&self, index, error))
        return FALSE;
    }

  return TRUE;
}
