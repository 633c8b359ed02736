/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-solvability-check.h"

/* The work charged for making any layout, however small. */
#define BEGIN_WORK 32

MmSolvabilityCheck *
mm_solvability_check_new (MmBoardSize size)
{
  MmSolvabilityCheck *self = g_new0 (MmSolvabilityCheck, 1);

  self->grid = mm_deduction_grid_new (size);
  self->deducer = mm_deducer_new (self->grid);
  return self;
}

void
mm_solvability_check_free (MmSolvabilityCheck *self)
{
  mm_deducer_free (self->deducer);
  mm_deduction_grid_free (self->grid);
  g_free (self);
}

void
mm_solvability_check_begin (MmSolvabilityCheck *self, const MmLayout *layout)
{
  MmDeductionGrid *grid = self->grid;

  mm_deduction_grid_reset (grid);
  for (int y = 0; y < layout->size.height; y++)
    {
      const guint8 *row = &layout->cells[(gsize) y * layout->size.width];
      int first = mm_deduction_grid_get_place (grid, (MmCell){ 0, y });
      int mines[MM_BOARD_MAX_SIDE];
      int n_mines = 0;

      /* Listing the mines first avoids a branch for each cell, which a processor cannot predict. */
      for (int x = 0; x < layout->size.width; x++)
        {
          mines[n_mines] = first + x;
          n_mines += row[x] == MM_LAYOUT_MINE;
        }

      for (int i = 0; i < n_mines; i++)
        mm_deduction_grid_flip_example (grid, mines[i]);
    }

  grid->work += BEGIN_WORK + grid->n_places / 4;
  mm_deduction_grid_decide (grid, mm_deduction_grid_get_place (grid, layout->start), FALSE);
  self->start = layout->start;
  self->grade = MM_GRADE_EASY;
}

void
mm_solvability_check_advance (MmSolvabilityCheck *self, MmGrade limit)
{
  MmGrade used;

  do
    {
      mm_deduction_grid_play_easy (self->grid);
      if (mm_solvability_check_count_remaining (self) == 0)
        return;

      used = mm_deducer_step (self->deducer, limit);
      self->grade = MAX (self->grade, used);
    }
  while (used != MM_GRADE_NONE);
}

gboolean
mm_solvability_check_finish (MmSolvabilityCheck *self,
                             MmGrade limit,
                             MmProgress *progress,
                             GError **error)
{
  for (;;)
    {
      int remaining;

      mm_solvability_check_advance (self, limit);
      remaining = mm_solvability_check_count_remaining (self);
      if (remaining == 0 || limit < MM_GRADE_HARD)
        return TRUE;

      if (!mm_deducer_find_all (self->deducer, progress, error))
        return FALSE;
      if (mm_solvability_check_count_remaining (self) == remaining)
        return TRUE;

      self->grade = MM_GRADE_HARD;
    }
}

void
mm_solvability_check_flip (MmSolvabilityCheck *self, int place)
{
  MmDeductionGrid *grid = self->grid;
  MmDeductionCell *entry = &grid->cells[place];
  gboolean was_known = entry->state != MM_DEDUCTION_UNKNOWN;

  if (was_known)
    mm_deduction_grid_forget (grid, place);

  mm_deduction_grid_flip_example (grid, place);
  for (guint numbers = entry->numbers; numbers != 0;)
    mm_deduction_grid_renumber (grid, mm_deduction_grid_take_neighbor (grid, place, &numbers),
                                entry->example ? 1 : -1);

  if (was_known)
    mm_deduction_grid_decide (grid, place, entry->example);
}

MmLayout *
mm_solvability_check_create_layout (const MmSolvabilityCheck *self)
{
  const MmDeductionGrid *grid = self->grid;
  MmBoardSize size = grid->size;
  g_autofree guint8 *mines = g_malloc_n (size.width, size.height);

  for (int y = 0; y < size.height; y++)
    for (int x = 0; x < size.width; x++)
      mines[y * size.width + x] =
          grid->cells[mm_deduction_grid_get_place (grid, (MmCell){ x, y })].example;

  return mm_layout_new (size.width, size.height, mines, self->start);
}
