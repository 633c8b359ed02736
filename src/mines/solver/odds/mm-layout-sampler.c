/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A layout is drawn by retracing the count. The mines are first divided among the components and
 * the interior, and each component then follows its graph of states backwards. Every choice is made
 * in proportion to the layouts that it leads to, so all layouts are equally likely and none is ever
 * rejected. It costs less than the count did. */

#include "mm-layout-sampler.h"

#include "mm-odds-private.h"

MmLayout *
mm_layout_sample (const MmOdds *odds, MmCell start, MmRandom *random)
{
  const MmCountingGrid *grid = &odds->grid;
  int width = grid->stride - 2;
  int height = grid->n_cells / grid->stride - 2;
  g_autofree int *shares = g_new (int, odds->components.len + 1);
  g_autofree guint8 *frontier_mines = g_malloc0 (grid->n_cells);
  g_autofree guint8 *mines = g_malloc_n (width, height);
  int interior_cells = mm_odds_get_n_interior (odds);
  int interior_mines;

  g_return_val_if_fail (odds->exact, NULL);

  interior_mines = mm_component_combiner_draw (odds->combiner, random, shares);
  for (int i = 0; i < odds->components.len; i++)
    mm_component_counter_draw (odds->counter, &odds->components.data[i].counts, shares[i], random,
                               frontier_mines);

  for (int i = 0; i < width * height; i++)
    {
      int cell = mm_counting_grid_get_cell (grid, i);

      if (grid->cells[cell].kind != MM_COUNTING_UNKNOWN)
        mines[i] = grid->cells[cell].kind == MM_COUNTING_MINE;
      else if (grid->cells[cell].constraints != 0)
        mines[i] = frontier_mines[cell];
      else
        {
          mines[i] = (int) mm_random_below (random, interior_cells--) < interior_mines;
          interior_mines -= mines[i];
        }
    }

  return mm_layout_new (width, height, mines, start);
}
