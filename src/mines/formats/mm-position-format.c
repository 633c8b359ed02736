/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A `.mine` file is a line "WIDTHxHEIGHTxMINES", then a line for each row. A digit is an open
 * cell, F (or O or I) a flag, and anything else, or nothing, a covered cell. */

#include "mm-position-format.h"

#include <glib/gi18n.h>

#include "mm-level.h"
#include "mm-read-error.h"
#include "mm-text.h"

#define SIZE_LIMIT (64 * MM_MEBIBYTE)
#define UTF8_MARK "\xef\xbb\xbf"

struct _MmPositionReader
{
  GBufferedInputStream *stream;
  GString *line;
  gsize line_number;
  gsize header_line;
  gsize size; /* read since the last position */
  gboolean after_return;
};

/* UTF-16 cannot be cut into lines by its bytes, and nothing talks it through a pipe, so it is read
 * to the end and converted. */
static gboolean
convert_wide_text (MmPositionReader *self, GError **error)
{
  g_autoptr (GInputStream) narrow = NULL;
  g_autoptr (GBytes) bytes = NULL;
  const char *start;
  char *text;
  gsize size;

  if (g_buffered_input_stream_fill (self->stream, -1, NULL, error) < 0)
    return FALSE;

  start = g_buffered_input_stream_peek_buffer (self->stream, &size);
  if (memchr (start, '\0', size) == NULL)
    return TRUE;

  bytes = mm_file_read_stream (G_INPUT_STREAM (self->stream), SIZE_LIMIT, NULL, error);
  text = bytes != NULL ? mm_text_decode (bytes, &size, error) : NULL;
  if (text == NULL)
    return FALSE;

  narrow = g_memory_input_stream_new_from_data (text, (gssize) size, g_free);
  g_object_unref (self->stream);
  self->stream = G_BUFFERED_INPUT_STREAM (g_buffered_input_stream_new (narrow));

  return TRUE;
}

/* Reads a line, less its trailing blanks. Returns FALSE on failure, and with no error at the end.
 * GDataInputStream would set no limit on its length, and would wait for what follows a CR. */
static gboolean
read_line (MmPositionReader *self, GError **error)
{
  GString *line = g_string_truncate (self->line, 0);
  int byte;

  while ((byte = g_buffered_input_stream_read_byte (self->stream, NULL, error)) >= 0)
    {
      gboolean ends_last_line = self->after_return && byte == '\n';

      self->after_return = byte == '\r';
      if (!mm_file_check_size (++self->size, SIZE_LIMIT, error))
        return FALSE;
      if (ends_last_line)
        continue;
      if (byte == '\n' || byte == '\r')
        break;
      g_string_append_c (line, (char) byte);
    }

  if (byte < 0 && (*error != NULL || line->len == 0))
    return FALSE;

  while (line->len > 0 && g_ascii_isspace (line->str[line->len - 1]))
    g_string_truncate (line, line->len - 1);
  if (g_str_has_prefix (line->str, UTF8_MARK))
    g_string_erase (line, 0, strlen (UTF8_MARK));
  self->line_number++;

  return TRUE;
}

static gboolean
read_filled_line (MmPositionReader *self, GError **error)
{
  while (read_line (self, error))
    if (self->line->len > 0)
      return TRUE;

  return FALSE;
}

static gboolean
parse_header (const char *text, int numbers[3])
{
  for (int i = 0; i < 3; i++)
    {
      guint64 number;
      char *end;

      text += strspn (text, " \t");
      if (!g_ascii_isdigit (*text))
        return FALSE;

      number = g_ascii_strtoull (text, &end, 10);
      numbers[i] = (int) MIN (number, G_MAXINT);
      text = end + strspn (end, " \t");
      if (g_ascii_tolower (*text++) != (i < 2 ? 'x' : '\0'))
        return FALSE;
    }

  return TRUE;
}

static void
refuse_header (const MmPositionReader *self, GError **error)
{
  const char *cause = _ ("A position starts with its width, height and mines, such as 30x16x99.");

  if (self->header_line == 0)
    g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED, cause);
  else
    mm_read_error_set_at (error, self->line_number, 0, "%s",
                          _ ("The position has more rows than its first line says."));
}

static gboolean
parse_row (const MmPositionReader *self, guint8 *cells, int width, GError **error)
{
  const GString *line = self->line;
  gboolean is_utf8 = g_utf8_validate_len (line->str, line->len, NULL);
  int x = 0;

  for (const char *c = line->str; c < line->str + line->len; x++)
    {
      if (x == width)
        {
          mm_read_error_set_at (error, self->line_number, x + 1, "%s",
                                _ ("This row is wider than the position’s first line says."));
          return FALSE;
        }

      if (*c >= '0' && *c <= '8')
        cells[x] = *c - '0';
      else if (*c == 'F' || *c == 'O' || *c == 'I')
        cells[x] = MM_POSITION_MINE;

      c = is_utf8 ? g_utf8_next_char (c) : c + 1;
    }

  return TRUE;
}

static gboolean
read_rows (MmPositionReader *self, MmPosition *position, GError **error)
{
  guint8 *row = position->cells;
  int numbers[3];

  for (int y = 0; y < position->height; y++, row += position->width)
    {
      if (!read_line (self, error) || parse_header (self->line->str, numbers))
        {
          if (*error == NULL)
            mm_read_error_set_at (error, self->line_number, 0, "%s",
                                  _ ("The position has fewer rows than its first line says."));
          return FALSE;
        }

      if (!parse_row (self, row, position->width, error))
        return FALSE;
    }

  return TRUE;
}

/* As mm_position_reader_next(), but @error is not NULL. */
static MmPosition *
read_position (MmPositionReader *self, GError **error)
{
  g_autoptr (MmPosition) position = NULL;
  int numbers[3];

  if (self->line_number == 0 && !convert_wide_text (self, error))
    return NULL;

  self->size = 0;
  if (!read_filled_line (self, error) && (*error != NULL || self->header_line > 0))
    return NULL;

  if (!parse_header (self->line->str, numbers))
    {
      refuse_header (self, error);
      return NULL;
    }

  self->header_line = self->line_number;
  if (!mm_board_size_check ((MmBoardSize){ numbers[0], numbers[1], numbers[2] }, error))
    return NULL;

  position = mm_position_new (numbers[0], numbers[1], numbers[2]);

  return read_rows (self, position, error) ? g_steal_pointer (&position) : NULL;
}

MmPositionReader *
mm_position_reader_new (GInputStream *stream)
{
  MmPositionReader *self = g_new0 (MmPositionReader, 1);

  self->stream = G_BUFFERED_INPUT_STREAM (g_buffered_input_stream_new (stream));
  self->line = g_string_new (NULL);

  return self;
}

void
mm_position_reader_free (MmPositionReader *self)
{
  g_object_unref (self->stream);
  g_string_free (self->line, TRUE);
  g_free (self);
}

MmPosition *
mm_position_reader_next (MmPositionReader *self, GError **error)
{
  GError *failure = NULL;
  MmPosition *position = read_position (self, &failure);

  if (failure != NULL)
    g_propagate_error (error, failure);

  return position;
}

gsize
mm_position_reader_get_line (const MmPositionReader *self)
{
  return self->header_line;
}

MmPosition *
mm_position_read (GBytes *bytes, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (MmPositionReader) reader = mm_position_reader_new (stream);
  g_autoptr (MmPosition) position = mm_position_reader_next (reader, error);
  g_autoptr (GError) failure = NULL;
  int numbers[3];

  /* A row too many means that the others may have been misread. */
  if (position != NULL && read_filled_line (reader, &failure) &&
      !parse_header (reader->line->str, numbers))
    {
      refuse_header (reader, error);
      return NULL;
    }

  return g_steal_pointer (&position);
}

GBytes *
mm_position_write (const MmPosition *position)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%dx%dx%d\n", position->width, position->height, position->mine_count);
  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    {
      g_string_append_c (text, "012345678HF"[position->cells[cell]]);
      if ((cell + 1) % position->width == 0)
        g_string_append_c (text, '\n');
    }

  return g_string_free_to_bytes (text);
}
