/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes a `.mine` position: a line "WIDTHxHEIGHTxMINES", then a line for each row, in which a
 * digit is an open cell, F a flag and H a covered cell. It is read like any other table of symbols,
 * by mm-mines-reader.c. */

#include "mm-mines-format-private.h"
#include "mm-position-format.h"

#include <glib/gi18n.h>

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
