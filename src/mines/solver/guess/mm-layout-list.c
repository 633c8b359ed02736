/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The layouts are listed by backtracking, one cell at a time. Frontier cells should come first, and
 * near their neighbours, so that a violated constraint shows early. */

#include "mm-layout-list.h"

typedef struct
{
  MmLayoutList *list;
  MmCountingGrid *grid;
  int n_constrained; /* no cell from here on touches a constraint */
  int budget;
} Walk;

/* Completes @layout with @mines anywhere from cell @index on. */
static void
scatter (Walk *walk, int index, int mines, guint64 layout)
{
  if (mines == 0)
    {
      *mm_vector_grow (&walk->list->layouts, 1) = layout;
      walk->budget--;
      return;
    }

  for (int i = index; i + mines <= walk->list->n_cells && walk->budget >= 0; i++)
    scatter (walk, i + 1, mines - 1, layout | (guint64) 1 << i);
}

static void
extend (Walk *walk, int index, int mines, guint64 layout)
{
  int cell;

  if (mines < 0 || mines > walk->list->n_cells - index || --walk->budget < 0)
    return;

  if (index == walk->n_constrained)
    {
      scatter (walk, index, mines, layout);
      return;
    }

  cell = walk->list->cells[index];
  for (int mine = 0; mine <= 1; mine++)
    {
      mm_counting_grid_settle (walk->grid, cell, mine ? MM_COUNTING_MINE : MM_COUNTING_SAFE);
      if (mm_counting_grid_can_satisfy_around (walk->grid, cell))
        extend (walk, index + 1, mines - mine, layout | (guint64) mine << index);
      mm_counting_grid_unsettle (walk->grid, cell);
    }
}

void
mm_layout_list_clear (MmLayoutList *self)
{
  g_free (self->layouts.data);
  *self = (MmLayoutList){ 0 };
}

gboolean
mm_layout_list_fill (MmLayoutList *self, MmCountingGrid *grid, int mines, int budget)
{
  Walk walk = { self, grid, self->n_cells, budget };

  while (walk.n_constrained > 0 &&
         grid->cells[self->cells[walk.n_constrained - 1]].constraints == 0)
    walk.n_constrained--;

  self->layouts.len = 0;
  extend (&walk, 0, mines, 0);

  return walk.budget >= 0;
}

guint64
mm_layout_list_get_neighbors (const MmLayoutList *self, const MmCountingGrid *grid, int cell)
{
  guint64 neighbors = 0;

  MM_COUNTING_GRID_FOREACH (neighbor, grid, cell, grid->cells[cell].unknown)
    for (int i = 0; i < self->n_cells; i++)
      neighbors |= (guint64) (self->cells[i] == neighbor) << i;

  return neighbors;
}
