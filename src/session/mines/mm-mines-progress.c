/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-progress.h"

MmMinesProgress
mm_mines_get_progress (MmMinesSession *session)
{
  MmBoard *board = mm_mines_session_get_board (session);
  const MmRecord *record = mm_mines_session_get_record (session);
  MmPlayback *playback = mm_mines_session_get_playback (session);
  const guint8 *tiles = mm_board_get_tiles (board);
  MmBoardSize size = mm_board_get_size (board);
  int n_safe = size.width * size.height - size.mines;
  int n_open = 0;
  MmMinesProgress progress = { 0 };

  for (int i = 0; i < size.width * size.height; i++)
    n_open += mm_tile_is_number (tiles[i]);

  /* A position from a file may claim more mines than it has covered cells. */
  progress.cells_left = MAX (n_safe - n_open, 0);
  progress.cleared_percent = progress.cells_left > 0 ? 100 * n_open / n_safe : 100;
  if (playback != NULL)
    progress.clicks = mm_record_count_moves_until (record, mm_playback_get_position (playback) -
                                                               MM_REPLAY_LEAD_IN_MS);
  else if (record != NULL)
    progress.clicks = record->moves->len;

  return progress;
}
