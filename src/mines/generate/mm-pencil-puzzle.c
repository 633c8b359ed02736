/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A puzzle begins with the number of every safe cell showing. The numbers are then hidden in random
 * order, and each stays hidden if the deducer can still decide every cell. Since the deducer proves
 * what it decides, the answer is the only one. This runs the deducer once for each safe cell. */

#include "mm-pencil-puzzle.h"

#include <glib/gi18n.h>

#include "mm-deducer.h"
#include "mm-layout-generator.h"

/* How many layouts are tried. One fails if it has a mine that no number touches. */
#define MAX_LAYOUTS 500

static gboolean
is_solvable (const MmPosition *clues, MmGrade grade)
{
  MmDeductionGrid *grid = mm_deduction_grid_new_for_position (clues);
  MmDeducer *deducer = mm_deducer_new (grid);
  gboolean solved;

  while (grid->n_unknown > 0 && mm_deducer_step (deducer, grade) != MM_GRADE_NONE)
    ;

  solved = grid->n_unknown == 0;
  mm_deducer_free (deducer);
  mm_deduction_grid_free (grid);

  return solved;
}

/* Returns the numbers from 0 to @count - 1 in random order. */
static int *
shuffle_cells (int count, MmRandom *random)
{
  int *cells = g_new0 (int, count);

  for (int i = 0; i < count; i++)
    {
      guint32 other = mm_random_below (random, (guint32) i + 1);

      cells[i] = cells[other];
      cells[other] = i;
    }

  return cells;
}

static MmPencilPuzzle *
lay_mines (MmBoardSize size, MmRandom *random)
{
  int count = size.width * size.height;
  g_autofree int *cells = shuffle_cells (count, random);
  g_autofree guint8 *mines = g_malloc0 ((gsize) count);
  MmPencilPuzzle *self = g_new0 (MmPencilPuzzle, 1);

  for (int i = 0; i < size.mines; i++)
    mines[cells[i]] = TRUE;

  self->answer = mm_layout_new (size.width, size.height, mines, MM_NO_CELL);
  self->clues = mm_position_new (size.width, size.height, size.mines);
  for (int cell = 0; cell < count; cell++)
    if (!mines[cell])
      self->clues->cells[cell] = self->answer->cells[cell];

  return self;
}

static void
hide_numbers (MmPosition *clues, MmGrade grade, MmRandom *random)
{
  g_autofree int *cells = shuffle_cells (mm_position_get_size (clues), random);

  for (int i = 0; i < mm_position_get_size (clues); i++)
    {
      guint8 shown = clues->cells[cells[i]];

      clues->cells[cells[i]] = MM_POSITION_COVERED;
      if (shown != MM_POSITION_COVERED && !is_solvable (clues, grade))
        clues->cells[cells[i]] = shown;
    }
}

MmPencilPuzzle *
mm_pencil_puzzle_new (MmBoardSize size, MmGrade grade, MmRandom *random, GError **error)
{
  for (int attempt = 0; attempt < MAX_LAYOUTS; attempt++)
    {
      g_autoptr (MmPencilPuzzle) self = lay_mines (size, random);

      if (is_solvable (self->clues, grade))
        {
          hide_numbers (self->clues, grade, random);
          return g_steal_pointer (&self);
        }
    }

  g_set_error_literal (error, MM_LAYOUT_GENERATOR_ERROR, MM_LAYOUT_GENERATOR_ERROR_NOT_FOUND,
                       _("The mines are too dense for a puzzle with one answer. Ask for fewer."));
  return NULL;
}

void
mm_pencil_puzzle_free (MmPencilPuzzle *self)
{
  mm_position_free (self->clues);
  mm_layout_unref (self->answer);
  g_free (self);
}
