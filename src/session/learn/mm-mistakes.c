/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mistakes.h"

gboolean
mm_mistake_can_be_drilled (const MmReview *review, guint item)
{
  MmBoardSize size = review->record->layout->size;

  return mm_review_get_item (review, item)->hint != NULL &&
         size.width * size.height <= MM_MISTAKES_MAX_CELLS;
}

static void
clear_mistake (gpointer data)
{
  mm_review_unref (((MmMistake *) data)->review);
}

GArray *
mm_mistakes_new (void)
{
  GArray *mistakes = g_array_new (FALSE, FALSE, sizeof (MmMistake));

  g_array_set_clear_func (mistakes, clear_mistake);
  return mistakes;
}

void
mm_mistakes_add (GArray *mistakes, MmReview *review)
{
  for (guint item = 0; item < review->items->len; item++)
    if (mm_mistake_can_be_drilled (review, item))
      g_array_append_vals (mistakes, &(MmMistake){ mm_review_ref (review), item }, 1);
}

MmExercise *
mm_mistake_create_exercise (const MmMistake *self)
{
  const MmReviewItem *item = mm_review_get_item (self->review, self->item);
  MmLayout *layout = self->review->record->layout;
  g_autoptr (MmBoard) board = mm_record_create_board (self->review->record, item->move);
  g_autoptr (MmPosition) position = mm_board_get_position (board);
  MmExercise *exercise;

  for (int index = 0; index < mm_position_get_size (position); index++)
    if (mm_board_get_tiles (board)[index] == MM_TILE_FLAG && layout->cells[index] == MM_LAYOUT_MINE)
      position->cells[index] = MM_POSITION_MINE;

  exercise = mm_exercise_new (layout, position, TRUE);
  g_array_append_val (exercise->targets, item->hint->cell);
  return exercise;
}

static gint64
get_cost (const MmReviewItem *item)
{
  if (item->kind == MM_REVIEW_NEEDLESS_GUESS)
    return item->lost ? item->time_ms : (gint64) (item->risk * item->time_ms);

  return item->wait_ms;
}

MmReviewSummary
mm_review_summarize (const GPtrArray *reviews)
{
  MmReviewSummary self = { .n_games = reviews->len };
  gint64 costs[MM_N_PATTERNS] = { 0 };

  for (guint game = 0; game < reviews->len; game++)
    {
      const MmReview *review = g_ptr_array_index (reviews, game);

      self.n_losses += review->result == MM_RESULT_LOST;
      for (guint i = 0; i < review->items->len; i++)
        {
          const MmReviewItem *item = mm_review_get_item (review, i);

          self.n_forced_losses += item->lost && item->kind == MM_REVIEW_FORCED_GUESS;
          if (item->hint != NULL)
            costs[item->hint->pattern] += get_cost (item);
        }
    }

  for (MmPattern pattern = MM_PATTERN_FIRST; pattern < MM_N_PATTERNS; pattern++)
    if (costs[pattern] > self.cost_ms)
      {
        self.costliest = pattern;
        self.cost_ms = costs[pattern];
      }

  return self;
}
