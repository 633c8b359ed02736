/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-replay-import.h"

#include <glib/gi18n.h>

static void
play (MmReplayImport *self, MmMove move)
{
  MmRecord *record = self->record;

  move.wasted = !mm_board_play (self->board, &move);
  g_array_append_val (record->moves, move);

  if (mm_move_opens (&move) && !mm_layout_has_start (record->layout) &&
      !mm_layout_has_mine (record->layout, move.cell))
    {
      g_autoptr (MmLayout) without_start = record->layout;

      record->layout = mm_layout_with_start (without_start, move.cell);
    }
}

gboolean
mm_replay_import_begin (MmReplayImport *self,
                        MmLayout *layout,
                        int cell_size,
                        gboolean question_marks,
                        GError **error)
{
  if (cell_size < 1)
    return mm_read_fail (error, MM_READ_ERROR_INVALID,
                         _("The replay gives its cells no size in pixels."));

  self->record = mm_record_new (layout);
  self->board = mm_board_new_for_layout (layout);
  self->mouse.question_marks = question_marks;
  self->cell_size = cell_size;
  return TRUE;
}

void
mm_replay_import_feed (MmReplayImport *self, gint64 time_ms, MmMouseEvent event, int x, int y)
{
  double column = (double) x / self->cell_size;
  double row = (double) y / self->cell_size;
  gboolean clicked;
  guint32 elapsed;
  MmMove move;

  if (mm_board_is_finished (self->board))
    return;

  if (event == MM_MOUSE_LEFT_RELEASE && self->shifted)
    {
      event = MM_MOUSE_MIDDLE_RELEASE;
      self->shifted = FALSE;
    }

  /* The clock starts at the first reveal, and never runs backwards. */
  self->time_ms = MAX (self->time_ms, time_ms);
  if (mm_board_get_state (self->board) == MM_BOARD_READY)
    {
      self->time_ms = self->origin_ms = time_ms;
      g_array_set_size (self->record->track, 0);
    }
  elapsed = MIN (self->time_ms - self->origin_ms, G_MAXUINT32);

  clicked = mm_mouse_feed (&self->mouse, self->board, event, mm_cell_at (column, row), &move);
  mm_record_add_sample (self->record, elapsed, column, row,
                        mm_mouse_get_press (&self->mouse, self->board));
  if (clicked)
    {
      move.time_ms = elapsed;
      play (self, move);
    }
}

void
mm_replay_import_shift_press (MmReplayImport *self, gint64 time_ms, int x, int y)
{
  mm_replay_import_feed (self, time_ms, MM_MOUSE_MIDDLE_PRESS, x, y);
  self->shifted = TRUE;
}

void
mm_replay_import_preflag (MmReplayImport *self, MmCell cell)
{
  if (mm_board_get_state (self->board) == MM_BOARD_READY && mm_board_contains (self->board, cell) &&
      mm_board_get_tile (self->board, cell) == MM_TILE_COVERED)
    play (self, (MmMove){ .kind = MM_MOVE_MARK, .cell = cell });
}

gboolean
mm_replay_import_finish (MmReplayImport *self,
                         gboolean claims_win,
                         MmMinesDocument *document,
                         GError **error)
{
  if (claims_win && mm_board_get_state (self->board) != MM_BOARD_WON)
    return mm_read_fail (error, MM_READ_ERROR_INVALID,
                         _("The replay says that it was won, but its clicks do not win. "
                            "It is incomplete, or was played by other rules."));

  document->layout = mm_layout_ref (self->record->layout);
  document->record = g_steal_pointer (&self->record);
  return TRUE;
}

void
mm_replay_import_clear (MmReplayImport *self)
{
  g_clear_pointer (&self->record, mm_record_free);
  g_clear_object (&self->board);
}
