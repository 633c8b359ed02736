/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-drill-private.h"

MmPosition *
mm_drill_read_position (const MmDeductionGrid *grid, const MmLayout *layout)
{
  MmPosition *position =
      mm_position_new (layout->size.width, layout->size.height, layout->size.mines);

  for (int place = 0; place < grid->n_places; place++)
    if (grid->cells[place].state == MM_DEDUCTION_OPEN)
      position->cells[mm_deduction_grid_get_index (grid, place)] =
          layout->cells[mm_deduction_grid_get_index (grid, place)];
    else if (grid->cells[place].state == MM_DEDUCTION_MINE)
      position->cells[mm_deduction_grid_get_index (grid, place)] = MM_POSITION_MINE;

  return position;
}

MmDrill *
mm_drill_new (MmPattern pattern, gboolean needs_safe_cell, MmRandom *random)
{
  MmDrill *self;

  g_return_val_if_fail (pattern != MM_PATTERN_NONE, NULL);

  self = g_new0 (MmDrill, 1);
  self->pattern = pattern;
  if (mm_pattern_get_rows (pattern) != NULL)
    mm_drill_plant (self, needs_safe_cell, random);
  else
    mm_drill_find_in_games (self, random);

  return self;
}

void
mm_drill_free (MmDrill *self)
{
  mm_layout_unref (self->layout);
  mm_position_free (self->position);
  g_free (self);
}
