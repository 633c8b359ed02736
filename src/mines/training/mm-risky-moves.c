/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The record is played on a board, and a deducer follows one move behind. The cheap grades prove
 * most moves safe, so the full deduction runs only for the few others. */

#include "mm-risky-moves.h"

#include "mm-deducer.h"

typedef struct
{
  MmBoard *board;
  MmDeductionGrid *grid;
  MmDeducer *deducer;
  MmCellRect changed; /* by the last move */
  int n_open;
  gboolean has_opening;
} Finder;

static void
note_change (Finder *self, const MmCellRect *changed)
{
  self->changed = *changed;
}

static MmDeductionState
get_state (const Finder *self, MmCell cell)
{
  return self->grid->cells[mm_deduction_grid_get_place (self->grid, cell)].state;
}

/* Gives a cell that @move, just made, opened without its being known to be safe: the mine that
 * went off, if any did. */
static gboolean
find_risked_cell (const Finder *self, const MmMove *move, MmCell *risked)
{
  MmBoardSize size = self->grid->size;
  MmCell cells[8] = { move->cell };
  int count = 1;

  *risked = MM_NO_CELL;
  if (move->kind == MM_MOVE_CHORD)
    count = mm_cell_get_neighbors (move->cell, size.width, size.height, cells);

  for (int i = 0; i < count; i++)
    {
      MmTile tile = mm_board_get_tile (self->board, cells[i]);
      MmDeductionState state = get_state (self, cells[i]);

      if ((mm_tile_is_number (tile) || tile == MM_TILE_EXPLODED) &&
          (state == MM_DEDUCTION_UNKNOWN || state == MM_DEDUCTION_MINE) &&
          (risked->x < 0 || tile == MM_TILE_EXPLODED))
        *risked = cells[i];
    }

  return risked->x >= 0;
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

/* The first clicks hunt for an opening: anywhere until there is one, and then away from the numbers
 * while little is open. */
static gboolean
is_hunt (const Finder *self, const MmMove *move)
{
  MmBoardSize size = self->grid->size;

  if (self->n_open == 0)
    return TRUE;
  if (move->kind != MM_MOVE_REVEAL || move->time_ms > MM_HUNT_MS ||
      self->n_open >= MM_HUNT_SHARE * (size.width * size.height - size.mines))
    return FALSE;

  return !self->has_opening ||
         self->grid->cells[mm_deduction_grid_get_place (self->grid, move->cell)].numbers == 0;
}

static MmRiskKind
classify (const Finder *self, const MmMove *move)
{
  if (is_hunt (self, move))
    return MM_RISK_HUNT;

  return mm_deducer_is_complete (self->deducer) && has_safe_cell (self->grid) ? MM_RISK_NEEDLESS
                                                                              : MM_RISK_FORCED;
}

static void
catch_up (Finder *self)
{
  MmCellRect area = self->changed;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        MmCell cell = { x, y };
        MmTile tile = mm_board_get_tile (self->board, cell);

        if (!mm_tile_is_number (tile) || get_state (self, cell) == MM_DEDUCTION_OPEN)
          continue;

        mm_deduction_grid_open (self->grid, mm_deduction_grid_get_place (self->grid, cell), tile);
        self->n_open++;
        self->has_opening |= tile == MM_TILE_ZERO;
      }

  while (mm_deducer_step (self->deducer, MM_GRADE_MEDIUM) != MM_GRADE_NONE)
    continue;
}

GArray *
mm_risky_moves_find (const MmRecord *record, MmProgress *progress, GError **error)
{
  g_autoptr (GArray) guesses = g_array_new (FALSE, FALSE, sizeof (MmRiskyMove));
  g_autoptr (MmDeductionGrid) grid = mm_deduction_grid_new (record->layout->size);
  g_autoptr (MmDeducer) deducer = mm_deducer_new (grid);
  g_autoptr (MmBoard) board = mm_board_new_for_layout (record->layout);
  Finder self = { board, grid, deducer };

  g_signal_connect_swapped (board, "cells-changed", G_CALLBACK (note_change), &self);
  for (guint i = 0; i < record->moves->len; i++)
    {
      const MmMove *move = mm_record_get_move (record, i);
      MmRiskyMove guess = { .move = i, .time_ms = move->time_ms };

      if (!mm_progress_update (progress, (double) i / record->moves->len, error))
        return NULL;
      if (!mm_board_play (board, move) || move->kind == MM_MOVE_MARK)
        continue;

      if (find_risked_cell (&self, move, &guess.cell) &&
          !mm_deducer_find_all (deducer, progress, error))
        return NULL;
      if (find_risked_cell (&self, move, &guess.cell))
        {
          guess.kind = classify (&self, move);
          g_array_append_val (guesses, guess);
        }

      catch_up (&self);
    }

  return g_steal_pointer (&guesses);
}
