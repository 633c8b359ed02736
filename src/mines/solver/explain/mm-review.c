/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The record is played on a board, and a deducer follows one move behind. The cheap grades prove
 * most moves safe, so the full deduction runs only for the few others. */

#include "mm-review.h"

#include "mm-deducer.h"

typedef struct
{
  MmBoard *board;
  MmDeductionGrid *grid;
  MmDeducer *deducer;
  MmCellRect changed; /* by the last move */
} Review;

static void
note_change (Review *self, const MmCellRect *changed)
{
  self->changed = *changed;
}

static MmDeductionState
get_state (const Review *self, MmCell cell)
{
  return self->grid->cells[mm_deduction_grid_get_place (self->grid, cell)].state;
}

/* Gives a cell that @move, just made, opened without its being known to be safe. */
static gboolean
find_risked_cell (const Review *self, const MmMove *move, MmCell *risked)
{
  MmBoardSize size = self->grid->size;
  MmCell cells[8] = { move->cell };
  int count = 1;

  if (move->kind == MM_MOVE_CHORD)
    count = mm_cell_get_neighbors (move->cell, size.width, size.height, cells);

  for (int i = 0; i < count; i++)
    {
      MmTile tile = mm_board_get_tile (self->board, cells[i]);
      MmDeductionState state = get_state (self, cells[i]);

      *risked = cells[i];
      if ((mm_tile_is_number (tile) || tile == MM_TILE_EXPLODED) &&
          (state == MM_DEDUCTION_UNKNOWN || state == MM_DEDUCTION_MINE))
        return TRUE;
    }

  return FALSE;
}

static gboolean
has_safe_cell (MmDeductionGrid *grid)
{
  for (int place; (place = mm_deduction_grid_dequeue (grid, MM_GRADE_NONE)) != 0;)
    if (grid->cells[place].state == MM_DEDUCTION_SAFE)
      {
        mm_deduction_grid_enqueue (grid, MM_GRADE_NONE, place);
        return TRUE;
      }

  return FALSE;
}

static void
catch_up (Review *self)
{
  MmCellRect area = self->changed;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        MmCell cell = { x, y };
        MmTile tile = mm_board_get_tile (self->board, cell);

        if (mm_tile_is_number (tile) && get_state (self, cell) != MM_DEDUCTION_OPEN)
          mm_deduction_grid_open (self->grid, mm_deduction_grid_get_place (self->grid, cell), tile);
      }

  while (mm_deducer_step (self->deducer, MM_GRADE_MEDIUM) != MM_GRADE_NONE)
    continue;
}

GArray *
mm_review_record (const MmRecord *record, MmProgress *progress, GError **error)
{
  g_autoptr (GArray) guesses = g_array_new (FALSE, FALSE, sizeof (MmNeedlessGuess));
  g_autoptr (MmDeductionGrid) grid = mm_deduction_grid_new (record->layout->size);
  g_autoptr (MmDeducer) deducer = mm_deducer_new (grid);
  g_autoptr (MmBoard) board = mm_board_new_for_layout (record->layout);
  Review self = { board, grid, deducer };

  g_signal_connect_swapped (board, "cells-changed", G_CALLBACK (note_change), &self);
  for (guint i = 0; i < record->moves->len; i++)
    {
      const MmMove *move = mm_record_get_move (record, i);
      MmNeedlessGuess guess = { i, move->time_ms };

      if (!mm_progress_update (progress, (double) i / record->moves->len, error))
        return NULL;
      if (!mm_board_play (board, move) || move->kind == MM_MOVE_MARK)
        continue;

      if (find_risked_cell (&self, move, &guess.cell) &&
          !mm_deducer_find_all (deducer, progress, error))
        return NULL;
      if (find_risked_cell (&self, move, &guess.cell) && mm_deducer_is_complete (deducer) &&
          has_safe_cell (grid))
        g_array_append_val (guesses, guess);

      catch_up (&self);
    }

  return g_steal_pointer (&guesses);
}
