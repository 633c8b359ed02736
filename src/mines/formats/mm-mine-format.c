/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The row of `.mine` positions, which mm-position-format.c reads and writes. */

#include "mm-mines-reading.h"
#include "mm-position-format.h"

#include <glib/gi18n.h>

static gboolean
recognize_mine (GBytes *bytes)
{
  g_autoptr (GBytes) head = mm_mines_get_head (bytes);
  g_autoptr (GError) error = NULL;
  g_autoptr (MmPosition) position = mm_position_read (head, &error);

  return position != NULL || !g_error_matches (error, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED);
}

static gboolean
read_mine (GBytes *bytes, MmMinesDocument *document, GError **error)
{
  document->position = mm_position_read (bytes, error);
  return document->position != NULL;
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
  .title = N_ ("Position"),
  .extensions = { "mine" },
  .recognize = recognize_mine,
  .read = read_mine,
  .write = write_mine,
};
