/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-record.h"

#include <math.h>

#define SAMPLE_INTERVAL_MS 10

static gint16
round_down (double value)
{
  return value > G_MININT16 ? (gint16) floor (MIN (value, G_MAXINT16)) : G_MININT16;
}

/* Drops every other sample, so that a long game keeps a coarser track of its early part. */
static void
thin_out (GArray *track)
{
  MmTrackSample *samples = &g_array_index (track, MmTrackSample, 0);

  for (gsize i = 0; i < track->len / 2; i++)
    samples[i] = samples[2 * i + 1];

  g_array_set_size (track, track->len / 2);
}

/* Tells whether @sample can replace the last one, which is so if that one only shows motion and
 * falls in the same short interval. */
static gboolean
supersedes_last (const GArray *track, const MmTrackSample *sample)
{
  const MmTrackSample *last;

  if (track->len < 2)
    return FALSE;

  last = &g_array_index (track, MmTrackSample, track->len - 1);
  return last->press == sample->press && last->press == last[-1].press &&
         last->time_ms / SAMPLE_INTERVAL_MS == sample->time_ms / SAMPLE_INTERVAL_MS;
}

/* Bisects an array of structs that begin with their time. */
static guint
count_until (GArray *array, gint64 time_ms)
{
  gsize element_size = g_array_get_element_size (array);
  guint low = 0;
  guint high = array->len;

  G_STATIC_ASSERT (offsetof (MmMove, time_ms) == 0 && offsetof (MmTrackSample, time_ms) == 0);

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (G_STRUCT_MEMBER (guint32, array->data, middle * element_size) <= time_ms)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

MmRecord *
mm_record_new (MmLayout *layout)
{
  MmRecord *self = g_new0 (MmRecord, 1);

  self->layout = layout != NULL ? mm_layout_ref (layout) : NULL;
  self->moves = g_array_new (FALSE, FALSE, sizeof (MmMove));
  self->track = g_array_new (FALSE, FALSE, sizeof (MmTrackSample));
  return self;
}

MmRecord *
mm_record_copy (const MmRecord *self)
{
  MmRecord *copy = mm_record_new (self->layout);

  g_array_append_vals (copy->moves, self->moves->data, self->moves->len);
  g_array_append_vals (copy->track, self->track->data, self->track->len);
  copy->player = g_strdup (self->player);
  return copy;
}

void
mm_record_free (MmRecord *self)
{
  g_clear_pointer (&self->layout, mm_layout_unref);
  g_array_unref (self->moves);
  g_array_unref (self->track);
  g_free (self->player);
  g_free (self);
}

void
mm_record_add_sample (MmRecord *self, guint32 time_ms, double x, double y, MmPress press)
{
  MmTrackSample sample = { time_ms, round_down (x * MM_TRACK_UNITS),
                           round_down (y * MM_TRACK_UNITS), press };

  /* A game's last sample can be later than the move on which its clock stopped. */
  g_array_set_size (self->track, count_until (self->track, time_ms));

  if (supersedes_last (self->track, &sample))
    g_array_set_size (self->track, self->track->len - 1);
  else if (self->track->len >= MM_TRACK_MAX_SAMPLES)
    thin_out (self->track);

  g_array_append_val (self->track, sample);
}

guint
mm_record_count_moves_until (const MmRecord *self, gint64 time_ms)
{
  return count_until (self->moves, time_ms);
}

guint
mm_record_count_samples_until (const MmRecord *self, gint64 time_ms)
{
  return count_until (self->track, time_ms);
}

guint
mm_record_find_cause (const MmRecord *self, guint index)
{
  guint cause = index;

  while (cause > 0 && mm_record_get_move (self, cause)->kind == MM_MOVE_MARK &&
         mm_record_get_move (self, cause - 1)->time_ms == mm_record_get_move (self, index)->time_ms)
    cause--;

  return mm_move_opens (mm_record_get_move (self, cause)) ? cause : index;
}

guint32
mm_record_get_duration (const MmRecord *self)
{
  return self->moves->len > 0 ? mm_record_get_move (self, self->moves->len - 1)->time_ms : 0;
}

MmBoard *
mm_record_create_board (const MmRecord *self, guint n_moves)
{
  MmBoard *board;

  g_return_val_if_fail (self->layout != NULL && n_moves <= self->moves->len, NULL);

  board = mm_board_new_for_layout (self->layout);
  mm_board_play_all (board, (const MmMove *) self->moves->data, n_moves);
  return board;
}

MmCell
mm_cell_at (double x, double y)
{
  return (MmCell){ round_down (x), round_down (y) };
}
