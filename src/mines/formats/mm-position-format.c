/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A `.mine` position is a line "WIDTHxHEIGHTxMINES", then a line for each row, in which a digit is
 * an open cell, F a flag and H a covered cell. To read a stream of them, this file only finds where
 * each one ends, and hands that part to mm-mines-reader.c like any other table of symbols. */

#include "mm-position-format.h"

#include <glib/gi18n.h>

#include "mm-mines-format-private.h"

struct _MmPositionReader
{
  GInputStream *stream;
  guint8 buffer[4096];
  gssize buffered; /* the number of bytes in @buffer */
  gssize next;     /* the index of the first that is unread */
  gboolean is_pipe;
  const MmMinesReadOptions *options;

  GString *line;
  gboolean line_waits; /* it was read, but belongs to the next part */
  gboolean after_return;
  gboolean is_split; /* a size line has been met, so the stream is read in parts */
  gboolean at_end;
  gsize n_lines; /* in the parts that have been read */

  GPtrArray *documents; /* of the latest part, less those that have been returned */
  gboolean has_position;
  gboolean has_header; /* the last position had a size line */
};

/* Returns the next byte, or -1 at the end or on failure. GBufferedInputStream takes many times as
 * long for each byte. */
static inline int
read_byte (MmPositionReader *self, GError **error)
{
  if (self->next >= self->buffered)
    {
      self->buffered =
          g_input_stream_read (self->stream, self->buffer, sizeof self->buffer, NULL, error);
      self->next = 0;
    }

  return self->next < self->buffered ? self->buffer[self->next++] : -1;
}

/* Reads a line with its line end, for a part that has @size bytes already. GDataInputStream would
 * set no limit on its length, and would wait for what follows a CR. */
static gboolean
read_line (MmPositionReader *self, gsize size, GError **error)
{
  g_autoptr (GError) failure = NULL;
  int byte;

  g_string_truncate (self->line, 0);
  while ((byte = read_byte (self, &failure)) >= 0)
    {
      gboolean ends_last_line = self->after_return && byte == '\n' && self->is_split;

      self->after_return = byte == '\r';
      if (ends_last_line)
        continue;

      /* The final NUL counts too, or the line would double its memory just before the limit. */
      if (++size >= MM_MINES_FILE_LIMIT)
        return mm_file_check_size (size + 1, MM_MINES_FILE_LIMIT, error);

      g_string_append_c (self->line, (char) byte);
      if (byte == '\n' || byte == '\r')
        return TRUE;
    }

  self->at_end = TRUE;
  if (failure == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

/* Returns the height on a line such as "30x16x99", or -1 for any other line. */
static int
parse_height (const char *line)
{
  MmBoardSize size;

  while ((guint8) *line >= 0x80) /* a byte order mark */
    line++;
  if (mm_mines_parse_size_line (line, &size) == NULL)
    return -1;

  return size.height <= MM_BOARD_MAX_SIDE ? size.height : 0;
}

/* Reads up to the end of the next position that has a size line, or else to the end of the stream.
 * In a pipe the position ends with its last row, and in a file at the next size line. */
static GBytes *
read_part (MmPositionReader *self, GError **error)
{
  g_autoptr (GString) part = g_string_new (NULL);
  int rows_left = -1;

  while ((self->line_waits || !self->at_end) && !(self->is_pipe && rows_left == 0))
    {
      int height;

      if (!self->line_waits && !read_line (self, part->len, error))
        return NULL;

      /* A row of a position may look like a size line, if it has `x` for the covered cells. */
      height = rows_left > 0 ? -1 : parse_height (self->line->str);
      self->line_waits = height >= 0 && rows_left == 0;
      if (self->line_waits)
        break;

      g_string_append_len (part, self->line->str, (gssize) self->line->len);
      self->is_split |= height >= 0;
      if (height >= 0)
        rows_left = height;
      else if (rows_left > 0 && strcspn (self->line->str, "\r\n") > 0)
        rows_left--;
    }

  return g_string_free_to_bytes (g_steal_pointer (&part));
}

/* Replaces the documents by those of the next part. A part may have none, if it is a note that
 * follows a position. */
static gboolean
read_documents (MmPositionReader *self, GError **error)
{
  g_autoptr (GBytes) part = read_part (self, error);
  g_autoptr (MmTextSource) source = part != NULL ? mm_text_source_new (part, NULL, error) : NULL;
  g_autoptr (GError) failure = NULL;
  GPtrArray *documents;

  if (source == NULL)
    return FALSE;

  source->as_written = self->options != NULL && self->options->as_written;
  source->lines_before = self->n_lines;
  documents = mm_mines_read_source (source, self->options, &failure);
  self->n_lines = mm_text_source_get_line (source, source->end) - 1;

  if (documents != NULL)
    g_ptr_array_extend_and_steal (self->documents, documents);
  else if (!self->has_position || failure->code != MM_READ_ERROR_UNRECOGNIZED)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  return TRUE;
}

MmPositionReader *
mm_position_reader_new (GInputStream *stream, const MmMinesReadOptions *options)
{
  MmPositionReader *self = g_new0 (MmPositionReader, 1);

  self->stream = g_object_ref (stream);
  self->is_pipe = !G_IS_SEEKABLE (stream) || !g_seekable_can_seek (G_SEEKABLE (stream));
  self->options = options;
  self->line = g_string_new (NULL);
  self->documents = mm_mines_documents_new ();

  return self;
}

void
mm_position_reader_free (MmPositionReader *self)
{
  g_object_unref (self->stream);
  g_string_free (self->line, TRUE);
  g_ptr_array_unref (self->documents);
  g_free (self);
}

gboolean
mm_position_check_document (const MmMinesDocument *document, GError **error)
{
  if (document->position != NULL)
    return TRUE;

  if (document->error != NULL)
    g_propagate_error (error, g_error_copy (document->error));
  else
    g_set_error_literal (
        error, MM_READ_ERROR, MM_READ_ERROR_SYMBOL,
        _("This is a board that shows its mines, not a position with covered cells."));
  return FALSE;
}

MmMinesDocument *
mm_position_reader_next (MmPositionReader *self, GError **error)
{
  g_autoptr (MmMinesDocument) document = NULL;
  guint index;

  while (self->documents->len == 0)
    if ((self->at_end && !self->line_waits) || !read_documents (self, error))
      return NULL;

  if (self->has_header && !((MmMinesDocument *) self->documents->pdata[0])->states_mine_count)
    {
      mm_read_error_set_at (error, ((MmMinesDocument *) self->documents->pdata[0])->line, 0, "%s",
                            _("The position has more rows than its first line says."));
      return NULL;
    }

  if (!mm_mines_choose (self->documents, NULL, &index, error))
    return NULL;

  document = g_ptr_array_steal_index (self->documents, index);
  self->has_position = TRUE;
  self->has_header = document->states_mine_count;

  return mm_position_check_document (document, error) ? g_steal_pointer (&document) : NULL;
}

MmPosition *
mm_position_read (GBytes *bytes, GError **error)
{
  g_autoptr (MmMinesDocument) document = mm_mines_document_read (bytes, error);

  if (document == NULL || !mm_position_check_document (document, error))
    return NULL;

  if (mm_mines_document_lacks_count (document))
    {
      g_set_error_literal (
          error, MM_READ_ERROR, MM_READ_ERROR_INVALID,
          _("A position starts with its width, height and mines, such as 30x16x99."));
      return NULL;
    }

  return g_steal_pointer (&document->position);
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

/* Returns the board of a replay at its end, or a bare board once its start is open. */
static MmBoard *
create_board (const MmMinesDocument *document)
{
  MmBoard *board;

  if (document->record != NULL)
    return mm_record_create_board (document->record, document->record->moves->len);

  board = mm_board_new_for_layout (document->layout);
  mm_board_reveal (board, document->layout->start);
  return board;
}

static GBytes *
write_mine (const MmMinesDocument *document, GError **error)
{
  g_autoptr (MmBoard) board = NULL;
  g_autoptr (MmPosition) position = NULL;

  if (document->position != NULL)
    return mm_position_write (document->position);

  board = create_board (document);
  position = mm_board_get_position (board);
  return mm_position_write (position);
}

const MmMinesFormat mm_mines_format_mine = {
  .name = "mine",
  .title = N_("Position"),
  .extensions = { "mine" },
  .write = write_mine,
};
