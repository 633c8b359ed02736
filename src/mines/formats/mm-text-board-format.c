/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The text board: rows of `*` for a mine, `.` for a safe cell and `o` for the start. People's
 * copies may have a title, indentation, double spacing, or a separator between the cells. A maze
 * can be drawn with the same symbols, so anything else among the rows means that this is no board.
 */

#include "mm-mines-reading.h"
#include "mm-text.h"

#include <glib/gi18n.h>

#define PADDING " \t,;|\""
#define MAX_TITLE_LINES 8

typedef struct
{
  const char *text;
  gsize length;
} Span;

typedef struct
{
  MmLines lines;
  Span separator;
  GByteArray *mines;
  int width;
  int height;
  MmCell start;
  gboolean double_spaced;
  gboolean foreign; /* the failure was a character that no board has */
} Parser;

static gboolean
is_start (char c)
{
  return c == 'o' || c == 'O';
}

static gboolean
is_symbol (char c)
{
  return c == '.' || c == '*' || is_start (c);
}

static Span
trim (const MmLines *lines)
{
  Span span = { lines->text, lines->length };

  for (; span.length > 0 && strchr (PADDING, span.text[0]) != NULL; span.length--)
    span.text++;
  while (span.length > 0 && strchr (PADDING, span.text[span.length - 1]) != NULL)
    span.length--;

  return span;
}

/* A title has words in it, and so more different letters than a row of a board or a maze. */
static gboolean
is_title (Span line)
{
  guint32 letters = 0;
  gsize n_symbols = 0;

  for (gsize i = 0; i < line.length; i++)
    {
      n_symbols += is_symbol (line.text[i]);
      if (g_ascii_isalpha (line.text[i]))
        letters |= 1U << (g_ascii_tolower (line.text[i]) - 'a');
    }

  return __builtin_popcount (letters) >= 4 && n_symbols < line.length / 2;
}

/* Goes to the first row, which shows how the cells are separated. */
static gboolean
find_first_row (Parser *self)
{
  int n_titles = 0;

  while (mm_lines_next (&self->lines) && n_titles <= MAX_TITLE_LINES)
    {
      Span line = trim (&self->lines);

      if (is_title (line))
        n_titles++;
      else if (line.length > 0)
        {
          self->separator = (Span){ line.text + 1, strspn (line.text + 1, PADDING) };
          if (line.length == 1 || (self->separator.length > 1 && strspn (line.text + 1, " ") > 1))
            self->separator.length = 0;
          return is_symbol (line.text[0]);
        }
    }

  return FALSE;
}

static gboolean
fail_foreign (Parser *self, const char *place, GError **error)
{
  glong column = g_utf8_pointer_to_offset (self->lines.text, place) + 1;

  self->foreign = TRUE;
  mm_read_error_set_at (error, self->lines.number, column,
                        _ ("A board holds only “*” for a mine, “.” for a safe cell and “o” for "
                           "the start."));
  return FALSE;
}

/* Checks that @row holds only cells, and counts them. */
static gboolean
measure_row (Parser *self, Span row, int *width, GError **error)
{
  Span gap = self->separator;

  *width = 0;
  for (gsize i = 0; i < row.length; i += 1 + gap.length)
    {
      if (!is_symbol (row.text[i]))
        return fail_foreign (self, row.text + i, error);
      if (gap.length > 0 && i + 1 < row.length &&
          strncmp (row.text + i + 1, gap.text, gap.length) != 0)
        return fail_foreign (self, row.text + i + 1, error);
      ++*width;
    }

  return TRUE;
}

static gboolean
store_row (Parser *self, Span row, GError **error)
{
  guint8 mines[MM_BOARD_MAX_SIDE];

  for (int x = 0; x < self->width; x++)
    {
      char symbol = row.text[x * (1 + self->separator.length)];

      mines[x] = symbol == '*';
      if (is_start (symbol) && self->start.x >= 0)
        {
          mm_read_error_set_at (error, self->lines.number, 0,
                                _ ("The board has more than one start, “o”."));
          return FALSE;
        }
      if (is_start (symbol))
        self->start = (MmCell){ x, self->height };
    }

  g_byte_array_append (self->mines, mines, self->width);
  return TRUE;
}

static gboolean
read_row (Parser *self, Span row, GError **error)
{
  int width;

  if (!measure_row (self, row, &width, error))
    return FALSE;

  if (self->height == 0)
    self->width = width;
  if (width != self->width)
    {
      mm_read_error_set_at (error, self->lines.number, 0,
                            _ ("The length of this row is %d, but that of the first is %d."), width,
                            self->width);
      return FALSE;
    }

  /* Past the limit the rows are only counted, for the message. */
  if (MAX (width, self->height + 1) <= MM_BOARD_MAX_SIDE && !store_row (self, row, error))
    return FALSE;

  self->height++;
  return TRUE;
}

/* Tells whether the lines from here to the next blank one hold a start. */
static gboolean
paragraph_has_start (MmLines lines)
{
  do
    if (memchr (lines.text, 'o', lines.length) || memchr (lines.text, 'O', lines.length))
      return TRUE;
  while (mm_lines_next (&lines) && trim (&lines).length > 0);

  return FALSE;
}

static gboolean
read_rows (Parser *self, GError **error)
{
  gboolean after_blank = FALSE;

  do
    {
      Span row = trim (&self->lines);

      if (row.length > 0 && after_blank)
        {
          /* What follows may be a note, or the next of several boards. */
          if (is_title (row) || (self->start.x >= 0 && paragraph_has_start (self->lines)))
            return TRUE;

          self->double_spaced |= self->height == 1;
          if (!self->double_spaced && is_symbol (row.text[0]))
            {
              mm_read_error_set_at (error, self->lines.number, 0,
                                    _ ("An empty line splits the board. Remove it, or keep only "
                                       "one board in the file."));
              return FALSE;
            }
        }

      after_blank = row.length == 0;
      if (!after_blank && !read_row (self, row, error))
        return FALSE;
    }
  while (mm_lines_next (&self->lines));

  return TRUE;
}

/* Returns the layout, or NULL with @error. *@is_board tells whether it was meant as a board. */
static MmLayout *
parse (GBytes *bytes, gboolean *is_board, GError **error)
{
  g_autoptr (GByteArray) mines = g_byte_array_new ();
  Parser self = { .mines = mines, .start = MM_NO_CELL };
  gsize length;
  g_autofree char *text = mm_text_decode (bytes, &length, NULL);
  gboolean has_rows;

  *is_board = FALSE;
  if (text != NULL)
    mm_lines_init (&self.lines, text, length);
  if (text == NULL || !find_first_row (&self))
    {
      mm_mines_fail_unrecognized (error);
      return NULL;
    }

  has_rows = read_rows (&self, error);
  *is_board = !self.foreign;
  if (!has_rows || !mm_board_size_check ((MmBoardSize){ self.width, self.height, 0 }, error))
    return NULL;

  return mm_layout_new_checked (self.width, self.height, mines->data, self.start, error);
}

static gboolean
is_meant_as_board (GBytes *bytes)
{
  gboolean is_board;
  MmLayout *layout = parse (bytes, &is_board, NULL);

  g_clear_pointer (&layout, mm_layout_unref);
  return is_board;
}

static gboolean
recognize_text (GBytes *bytes)
{
  g_autoptr (GBytes) head = mm_mines_get_head (bytes);

  /* A maze's only other symbols, its start and exit, can be anywhere. */
  return g_bytes_get_size (bytes) <= MM_MINES_FILE_LIMIT && is_meant_as_board (head) &&
         is_meant_as_board (bytes);
}

static gboolean
read_text (GBytes *bytes, MmMinesDocument *document, GError **error)
{
  gboolean is_board;

  document->layout = parse (bytes, &is_board, error);
  return document->layout != NULL;
}

static GBytes *
write_text (const MmMinesDocument *document, GError **error)
{
  const MmLayout *layout = document->layout;
  int width = layout->size.width;
  gsize length = (gsize) (width + 1) * layout->size.height;
  char *text = g_malloc (length);
  char *next = text;

  for (int y = 0; y < layout->size.height; y++)
    {
      for (int x = 0; x < width; x++)
        *next++ = mm_layout_has_mine (layout, (MmCell){ x, y }) ? '*' : '.';
      *next++ = '\n';
    }

  if (mm_layout_has_start (layout))
    text[layout->start.y * (width + 1) + layout->start.x] = 'o';

  return g_bytes_new_take (text, length);
}

const MmMinesFormat mm_mines_format_text = {
  .name = "text",
  .title = N_ ("Text board"),
  .extensions = { "txt" },
  .recognize = recognize_text,
  .read = read_text,
  .write = write_text,
};
