/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-metrics.h"

#include <math.h>

#include "mm-regions.h"

static int
count_isolated (const MmRegions *regions)
{
  int count = 0;

  for (int i = 0; i < regions->length; i++)
    count += regions->roles[i] == MM_ROLE_ISOLATED;

  return count;
}

/* Counts the unsolved 3BV: the covered isolated numbers, and the openings that are not fully
 * open. */
static int
count_unsolved (const MmRegions *openings, MmBoard *board)
{
  g_autofree guint8 *is_unsolved = g_new0 (guint8, openings->n_regions + 1);
  MmBoardSize size = mm_board_get_size (board);
  const guint8 *tiles = mm_board_get_tiles (board);
  int count = 0;

  for (int y = 0; y < size.height; y++)
    for (int x = 0; x < size.width; x++)
      {
        int index = mm_regions_get_index (openings, x, y);

        if (mm_tile_is_number (tiles[y * size.width + x]))
          continue;

        count += openings->roles[index] == MM_ROLE_ISOLATED;
        is_unsolved[openings->labels[index]] = TRUE;
        if (openings->roles[index] == MM_ROLE_OPENING_EDGE)
          for (int i = 0; i < 8; i++)
            is_unsolved[openings->labels[index + openings->offsets[i]]] = TRUE;
      }

  for (int label = 1; label <= openings->n_regions; label++)
    count += is_unsolved[label];

  return count;
}

MmLayoutMetrics
mm_metrics_measure (const MmLayout *layout)
{
  g_auto (MmRegions) regions = { 0 };
  MmLayoutMetrics metrics;

  mm_regions_init (&regions, layout);
  mm_regions_label (&regions, MM_ROLE_ZERO);
  metrics.openings = regions.n_regions;
  metrics.bbbv = metrics.openings + count_isolated (&regions);
  mm_regions_label (&regions, MM_ROLE_ISOLATED);
  metrics.islands = regions.n_regions;
  return metrics;
}

MmResult
mm_result_from_state (MmBoardState state)
{
  if (state == MM_BOARD_WON)
    return MM_RESULT_WON;

  return state == MM_BOARD_LOST ? MM_RESULT_LOST : MM_RESULT_UNFINISHED;
}

const char *
mm_result_get_name (MmResult result)
{
  static const char *const names[] = { "unfinished", "won", "lost" };

  g_return_val_if_fail (result < G_N_ELEMENTS (names), NULL);

  return names[result];
}

MmScore
mm_metrics_score (const MmRecord *record, MmBoard *board)
{
  g_autoptr (MmBoard) end =
      board != NULL ? g_object_ref (board) : mm_record_create_board (record, record->moves->len);

  return mm_metrics_score_until (record, end, mm_record_get_duration (record));
}

MmScore
mm_metrics_score_until (const MmRecord *record, MmBoard *board, gint64 time_ms)
{
  guint n_moves = mm_record_count_moves_until (record, time_ms);
  g_auto (MmRegions) openings = { 0 };
  MmScore score = { .result = mm_result_from_state (mm_board_get_state (board)) };

  mm_regions_init (&openings, record->layout);
  mm_regions_label (&openings, MM_ROLE_ZERO);
  score.bbbv = openings.n_regions + count_isolated (&openings);
  score.solved_bbbv = score.bbbv - count_unsolved (&openings, board);

  for (guint i = 0; i < n_moves; i++)
    {
      const MmMove *move = mm_record_get_move (record, i);

      score.left += move->kind == MM_MOVE_REVEAL;
      score.right += move->kind == MM_MOVE_MARK;
      score.chord += move->kind == MM_MOVE_CHORD;
      score.effective += !move->wasted;
      score.marks += !move->wasted && move->kind == MM_MOVE_MARK;
    }

  mm_score_advance (&score, record, time_ms);
  return score;
}

void
mm_score_advance (MmScore *self, const MmRecord *record, gint64 time_ms)
{
  const MmTrackSample *samples = (const MmTrackSample *) record->track->data;
  guint n_samples = mm_record_count_samples_until (record, time_ms);
  double travel = 0;

  for (guint i = 1; i < n_samples; i++)
    travel += hypot (samples[i].x - samples[i - 1].x, samples[i].y - samples[i - 1].y);

  self->time_ms = (guint32) MAX (time_ms, 0);
  self->travel = (int) lround (MIN (travel, G_MAXINT));
}

double
mm_score_get_speed (const MmScore *self)
{
  return self->time_ms > 0 ? self->solved_bbbv * 1000.0 / self->time_ms : 0;
}

double
mm_score_get_efficiency (const MmScore *self)
{
  gint64 clicks = mm_score_get_clicks (self);

  return clicks > 0 ? self->solved_bbbv / (double) clicks : 0;
}
