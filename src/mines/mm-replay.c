/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-replay.h"

struct _MmReplay
{
  MmRecord *record;
  MmBoard *board;
  guint n_played;
  gint64 time_ms;
};

static void
go_to (MmReplay *self, guint n_moves, gint64 time_ms)
{
  const MmMove *moves = (const MmMove *) self->record->moves->data;
  guint from = self->n_played;

  self->n_played = n_moves;
  self->time_ms = time_ms;
  if (n_moves > from)
    mm_board_play_all (self->board, moves + from, n_moves - from);
  else if (n_moves < from)
    mm_board_restore (self->board, moves, n_moves);
}

/* Finds where the pointer was last seen: in the track, or on a move made since by other means. */
static gboolean
find_pointer (MmReplay *self, MmTrackSample *sample)
{
  guint n_samples = mm_record_count_samples_until (self->record, self->time_ms);
  const MmMove *move;

  if (n_samples > 0)
    *sample = g_array_index (self->record->track, MmTrackSample, n_samples - 1);
  if (self->n_played == 0)
    return n_samples > 0;

  /* The mouse's own move may be timed a moment after its sample. */
  move = mm_record_get_move (self->record, self->n_played - 1);
  if (move->cell.x < 0 || (n_samples > 0 && (gint64) sample->time_ms + 1 >= move->time_ms))
    return n_samples > 0;

  *sample = (MmTrackSample){
    .x = (gint16) (move->cell.x * MM_TRACK_UNITS + MM_TRACK_UNITS / 2),
    .y = (gint16) (move->cell.y * MM_TRACK_UNITS + MM_TRACK_UNITS / 2),
  };
  return TRUE;
}

MmReplay *
mm_replay_new (const MmRecord *record)
{
  MmReplay *self;

  g_return_val_if_fail (record->layout != NULL, NULL);

  self = g_new0 (MmReplay, 1);
  self->record = mm_record_copy (record);
  self->board = mm_board_new_for_layout (record->layout);
  self->time_ms = -1;
  return self;
}

void
mm_replay_free (MmReplay *self)
{
  g_object_unref (self->board);
  mm_record_free (self->record);
  g_free (self);
}

MmBoard *
mm_replay_get_board (MmReplay *self)
{
  return self->board;
}

const MmRecord *
mm_replay_get_record (MmReplay *self)
{
  return self->record;
}

void
mm_replay_seek (MmReplay *self, gint64 time_ms)
{
  go_to (self, mm_record_count_moves_until (self->record, time_ms), time_ms);
}

GArray *
mm_replay_list_stops (MmReplay *self)
{
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 last = -1;

  for (guint i = 0; i < self->record->moves->len; i++)
    {
      const MmMove *move = mm_record_get_move (self->record, i);

      if (!move->wasted && move->time_ms > last)
        {
          last = move->time_ms;
          g_array_append_val (stops, last);
        }
    }

  return stops;
}

gboolean
mm_replay_get_pointer (MmReplay *self, double *x, double *y)
{
  MmTrackSample sample;

  if (!find_pointer (self, &sample))
    return FALSE;

  *x = (double) sample.x / MM_TRACK_UNITS;
  *y = (double) sample.y / MM_TRACK_UNITS;
  return TRUE;
}

MmCellRect
mm_replay_get_pressed (MmReplay *self)
{
  MmTrackSample sample;

  if (!find_pointer (self, &sample))
    return (MmCellRect){ 0 };

  return mm_press_get_rect (
      sample.press, self->board,
      mm_cell_at ((double) sample.x / MM_TRACK_UNITS, (double) sample.y / MM_TRACK_UNITS));
}

MmGame *
mm_replay_take_over (MmReplay *self)
{
  gboolean lost = mm_board_get_state (self->board) == MM_BOARD_LOST;
  gint64 time_ms = CLAMP (self->time_ms, 0, (gint64) mm_record_get_duration (self->record));

  return mm_game_new_from_record (self->record, self->n_played - lost, (guint32) time_ms);
}
