/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-symbol-grid.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "mm-read-error.h"

#define FIRST_NAMED_CODE 128
#define OVERFLOW_CODE (MM_N_SYMBOL_CODES - 1)
#define MAX_SYMBOL_LENGTH 31

#define EACH_BYTE(value) (G_GUINT64_CONSTANT (0x0101010101010101) * (value))

typedef struct
{
  int length;
  const char *place;
} RowEnd;

/* Rewrites a whole number that a spreadsheet or NumPy gave decimals, such as "1,0" or "1.0e+00". */
static void
drop_decimals (char *name, gsize size)
{
  g_autofree char *dotted = NULL;
  char *end;
  double value;

  if (!g_ascii_isdigit (name[name[0] == '-']) || strpbrk (name, ".,eE") == NULL)
    return;

  dotted = g_strdelimit (g_strdup (name), ",", '.');
  value = g_ascii_strtod (dotted, &end);
  if (*end == '\0' && fabs (value) < 1e6 && value == floor (value))
    g_snprintf (name, size, "%d", (int) value);
}

/* Finds the two ASCII symbols that have been met most often. */
static void
find_commonest (const MmSymbolGrid *self, guint8 common[2])
{
  common[0] = common[1] = 0;

  for (guint8 code = 1; code < FIRST_NAMED_CODE; code++)
    {
      gsize count = self->symbols[code].count;

      if (count < G_N_ELEMENTS (self->symbols[code].places) ||
          count <= self->symbols[common[1]].count)
        continue;

      common[1] = code;
      if (count > self->symbols[common[0]].count)
        {
          common[1] = common[0];
          common[0] = code;
        }
    }
}

/* Returns a word with 1 in each byte where the ASCII @word is not @code. */
static inline guint64
differs_from (guint64 word, guint8 code)
{
  return (((word ^ EACH_BYTE (code)) + EACH_BYTE (0x7f)) >> 7) & EACH_BYTE (1);
}

/* Adds characters eight at a time for as long as all are among the two @common ones, as nearly all
 * of a table's are. Returns how many it added. */
static gsize
add_common_run (MmSymbolGrid *self, const guint8 common[2], const char *text, gsize length)
{
  gsize seconds = 0;
  gsize done = 0;

  for (; done + sizeof (guint64) <= length; done += sizeof (guint64))
    {
      guint64 word;
      guint64 not_first;

      memcpy (&word, text + done, sizeof word);
      not_first = differs_from (word, common[0]);
      if ((word & EACH_BYTE (0x80)) != 0 || (not_first & differs_from (word, common[1])) != 0)
        break;
      seconds += (not_first * EACH_BYTE (1)) >> 56;
    }

  memcpy (self->cells + self->size, text, done);
  self->size += done;
  self->symbols[common[0]].count += done - seconds;
  self->symbols[common[1]].count += seconds;

  return done;
}

static void
find_odd_row (MmSymbolGrid *self)
{
  const RowEnd *ends = (const RowEnd *) (gpointer) self->row_ends->data;
  g_autofree int *tally = g_new0 (int, (gsize) self->columns + 1);

  self->usual_length = ends[0].length;
  for (int row = 0; row < self->rows; row++)
    if (++tally[ends[row].length] > tally[self->usual_length])
      self->usual_length = ends[row].length;

  for (int row = self->rows - 1; row >= 0; row--)
    if (ends[row].length != self->usual_length)
      {
        self->odd_row = ends[row].place;
        self->odd_length = ends[row].length;
      }
}

MmSymbolGrid *
mm_symbol_grid_new (MmTextSource *source)
{
  MmSymbolGrid *self = g_new0 (MmSymbolGrid, 1);

  self->source = source;
  self->row_ends = g_array_new (FALSE, FALSE, sizeof (RowEnd));
  return self;
}

void
mm_symbol_grid_free (MmSymbolGrid *self)
{
  for (int code = FIRST_NAMED_CODE; code < MM_N_SYMBOL_CODES; code++)
    g_free (self->symbols[code].name);

  g_array_unref (self->row_ends);
  g_free (self->cells);
  g_free (self->name);
  g_clear_error (&self->error);
  g_free (self);
}

void
mm_symbol_grid_reserve (MmSymbolGrid *self, gsize cells)
{
  if (self->size + cells <= self->capacity)
    return;

  self->capacity = MAX (self->size + cells, self->capacity + self->capacity / 2);
  self->cells = g_realloc (self->cells, self->capacity);
}

guint8
mm_symbol_grid_intern (MmSymbolGrid *self, const char *text, gsize length)
{
  char name[MAX_SYMBOL_LENGTH + 1] = "…";
  guint8 code = FIRST_NAMED_CODE;

  if (length == 1)
    return text[0] == '\t' ? MM_SYMBOL_BLANK : (guint8) text[0];

  if (length <= MAX_SYMBOL_LENGTH)
    {
      memcpy (name, text, length);
      name[length] = '\0';
      drop_decimals (name, sizeof name);
    }

  if (name[0] == '\0' || g_unichar_isspace (g_utf8_get_char (name)))
    return MM_SYMBOL_BLANK;
  if (name[1] == '\0')
    return (guint8) name[0];

  for (; code < OVERFLOW_CODE && self->symbols[code].name != NULL; code++)
    if (g_str_equal (self->symbols[code].name, name))
      return code;

  if (self->symbols[code].name == NULL)
    self->symbols[code].name = g_strdup (name);

  return code;
}

char *
mm_symbol_grid_dup_name (const MmSymbolGrid *self, guint8 code)
{
  if (code == 0)
    return NULL;

  return code < FIRST_NAMED_CODE ? g_strnfill (1, (char) code)
                                 : g_strdup (self->symbols[code].name);
}

void
mm_symbol_grid_add_packed (MmSymbolGrid *self, const char *text, gsize length, const char *place)
{
  guint8 common[2];
  gsize at = 0;

  find_commonest (self, common);
  mm_symbol_grid_reserve (self, MIN (length, MM_TABLE_MAX_SIDE + 1));

  while (at < length && !mm_symbol_grid_row_is_full (self))
    {
      gsize room = MM_TABLE_MAX_SIDE - (self->size - self->row_start);
      gsize size;

      at += add_common_run (self, common, text + at, MIN (length - at, room));
      if (at == length)
        break;

      /* An emoji may be followed by a selector that takes no room. */
      size = (gsize) (g_utf8_next_char (text + at) - (text + at));
      if (size == 1 || !g_unichar_iszerowidth (g_utf8_get_char (text + at)))
        mm_symbol_grid_add (self, mm_symbol_grid_intern (self, text + at, size), place + at);
      at += size;
    }
}

void
mm_symbol_grid_note_trailing_blanks (MmSymbolGrid *self, gsize count)
{
  gsize written = MIN (self->size - self->row_start + count, MM_TABLE_MAX_SIDE);

  self->written_columns = self->rows == 0 ? written : MIN (self->written_columns, written);
}

gboolean
mm_symbol_grid_end_row (MmSymbolGrid *self, const char *place, GError **error)
{
  RowEnd end = { (int) (self->size - self->row_start), place };

  if (!self->source->rules->check_size ((guint64) self->rows + 1, (guint64) end.length, error))
    return FALSE;

  g_array_append_val (self->row_ends, end);
  self->rows++;
  self->columns = MAX (self->columns, end.length);
  self->row_start = self->size;

  return mm_text_source_advance (self->source, place, error);
}

void
mm_symbol_grid_finish (MmSymbolGrid *self, int columns)
{
  gsize from = self->row_start;
  gsize width;

  if (self->rows > 0)
    find_odd_row (self);

  self->columns = MAX (self->columns, columns);
  self->is_padded = self->odd_row != NULL && (int) self->written_columns < self->columns;
  self->margins.right = MAX ((int) self->written_columns - self->columns, 0);
  width = (gsize) self->columns;
  self->capacity = self->size = (gsize) self->rows * width;
  self->cells = g_realloc (self->cells, self->capacity);

  /* From the last row up, each moves away from those still to be moved. */
  for (gsize row = (gsize) self->rows; row-- > 0 && from != (row + 1) * width;)
    {
      gsize length = (gsize) g_array_index (self->row_ends, RowEnd, row).length;

      from -= length;
      memmove (self->cells + row * width, self->cells + from, length);
      memset (self->cells + row * width + length, MM_SYMBOL_BLANK, width - length);
    }
}

void
mm_symbol_grid_remove_indent (MmSymbolGrid *self)
{
  gsize old_width = (gsize) self->columns;
  gsize indent = self->size > 0 ? old_width - 1 : 0;
  MmGridSymbol *blank = &self->symbols[MM_SYMBOL_BLANK];

  for (gsize row = 0; row < (gsize) self->rows && indent > 0; row++)
    for (gsize column = 0; column < indent; column++)
      if (self->cells[row * old_width + column] != MM_SYMBOL_BLANK)
        indent = column;

  self->margins.left += (int) indent;
  self->columns -= (int) indent;
  self->size -= indent * (gsize) self->rows;
  self->usual_length = MAX (self->usual_length - (int) indent, 0);
  self->odd_length = MAX (self->odd_length - (int) indent, 0);

  for (gsize row = 0; row < (gsize) self->rows && indent > 0; row++)
    {
      blank->count -= MIN (indent, (gsize) g_array_index (self->row_ends, RowEnd, row).length);
      memmove (self->cells + row * (old_width - indent), self->cells + row * old_width + indent,
               old_width - indent);
    }
}

void
mm_symbol_grid_add_margins (MmSymbolGrid *self, MmTableMargins margins)
{
  g_autofree guint8 *old = self->cells;
  gsize old_width = (gsize) self->columns;
  int old_rows = self->rows;

  self->margins = (MmTableMargins){ 0 };
  self->columns += margins.left + margins.right;
  self->rows += margins.top + margins.bottom;
  self->capacity = self->size = (gsize) self->rows * (gsize) self->columns;
  self->cells = memset (g_malloc (self->size + 1), MM_SYMBOL_BLANK, self->size);

  for (int row = 0; row < old_rows; row++)
    memcpy (self->cells + (gsize) (row + margins.top) * (gsize) self->columns + margins.left,
            old + (gsize) row * old_width, old_width);

  /* For messages, an added row is on the line of the nearest row that was written. */
  for (int i = 0; i < margins.top + margins.bottom && old_rows > 0; i++)
    {
      guint index = i < margins.top ? 0 : self->row_ends->len - 1;
      RowEnd nearest = g_array_index (self->row_ends, RowEnd, index);

      g_array_insert_val (self->row_ends, index, nearest);
    }
}

gsize
mm_symbol_grid_get_line (const MmSymbolGrid *self, int row)
{
  return mm_text_source_get_line (self->source, g_array_index (self->row_ends, RowEnd, row).place);
}

void
mm_symbol_grid_set (MmSymbolGrid *self, int row, int column, guint8 code, const char *place)
{
  guint8 *old = &self->cells[(gsize) row * (gsize) self->columns + (gsize) column];
  MmGridSymbol *symbol = &self->symbols[code];

  if (self->symbols[*old].count > 0)
    self->symbols[*old].count--;
  if (symbol->count < G_N_ELEMENTS (symbol->places))
    symbol->places[symbol->count] = place;

  symbol->count++;
  *old = code;
}

gboolean
mm_symbol_grid_check_rows (MmSymbolGrid *self, GError **error)
{
  if (self->odd_row == NULL)
    return TRUE;
  if (self->odd_length == 0)
    return mm_text_source_fail (self->source, self->odd_row, error,
                                _("There is an empty line among the rows. Remove it."));

  return mm_text_source_fail (
      self->source, self->odd_row, error,
      ngettext ("This row has %d cell, but the others have %d. Make the rows equally long.",
                "This row has %d cells, but the others have %d. Make the rows equally long.",
                (gulong) self->odd_length),
      self->odd_length, self->usual_length);
}

gboolean
mm_symbol_grid_check_complete (const MmSymbolGrid *self, GError **error)
{
  if (self->error != NULL)
    {
      g_propagate_error (error, g_error_copy (self->error));
      return FALSE;
    }

  if (self->computed_change == NULL || self->source->as_written)
    return TRUE;

  g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_COMPUTED,
               _("Line %zu changes the table in a way that only running the program would show."),
               mm_text_source_get_line (self->source, self->computed_change));
  return FALSE;
}

char *
mm_symbol_grid_describe_omission (const MmSymbolGrid *self)
{
  const char *change = self->computed_change != NULL ? self->computed_change : self->skipped_change;

  if (change == NULL && self->skipped_numbers != NULL)
    return g_strdup_printf (_("The numbers on line %zu were left out."),
                            mm_text_source_get_line (self->source, self->skipped_numbers));
  if (change == NULL)
    return NULL;

  return g_strdup_printf (_("The change on line %zu was left out, as the program is not run."),
                          mm_text_source_get_line (self->source, change));
}
