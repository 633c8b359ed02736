/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The components that an assumption touches are counted again as one, on top of the counter's
 * stack. An opened cell is a free constraint, so one count serves for every number that it can
 * show. Of the other components, only those whose number of mines varies are affected. */

#include "mm-what-if.h"

#include "mm-odds-private.h"

struct _MmWhatIf
{
  MmOdds *odds;
  int own_budget;
  int *budget; /* that, or the budget of the position that led here */

  MM_VECTOR (guint8) touched; /* by component */
  MM_VECTOR (int) cells;      /* those to count again, then the rest of the frontier */
  MM_VECTOR (int) varying;    /* the untouched components whose number of mines varies */
  MM_VECTOR (MmCountsByMines) distributions;
  MM_VECTOR (double) risks;

  MmCountedComponent changed;
  MmCount fixed_layouts; /* of the other untouched components */
  int fixed_mines;
  int cost_of_outcome;

  int opened;
  int next_ending;
  MmOutcome outcome;
};

static void
add_component_cells (MmWhatIf *self, int index)
{
  const MmOddsComponent *component = &self->odds->components.data[index];

  memcpy (mm_vector_grow (&self->cells, component->n_cells),
          &self->odds->frontier.data[component->first_cell], component->n_cells * sizeof (int));
}

static void
touch_nothing (MmWhatIf *self)
{
  int n_components = self->odds->components.len;

  memset (mm_vector_reset (&self->touched, n_components), FALSE, n_components);
  self->cells.len = 0;
  self->outcome.n_interior = mm_odds_get_n_interior (self->odds);
}

static void
touch (MmWhatIf *self, int cell)
{
  if (self->odds->grid.cells[cell].constraints != 0)
    {
      self->touched.data[self->odds->component_of.data[cell]] = TRUE;
      return;
    }

  *mm_vector_grow (&self->cells, 1) = cell;
  self->outcome.n_interior--;
}

static void
collect_untouched (MmWhatIf *self)
{
  const MmOdds *odds = self->odds;
  int spread = 0;

  self->fixed_layouts = MM_COUNT_ONE;
  self->fixed_mines = 0;
  self->cost_of_outcome = odds->frontier.len + self->changed.end.count - self->changed.start.count;
  self->varying.len = 0;
  (void) mm_vector_reset (&self->distributions, 1);

  for (int i = 0; i < odds->components.len; i++)
    {
      const MmCountedComponent *component = &odds->components.data[i].counts;
      MmCountsByMines layouts = mm_component_counter_get_layouts (odds->counter, component, 0);

      if (self->touched.data[i])
        continue;

      if (layouts.length == 1)
        {
          self->fixed_layouts = mm_count_multiply (self->fixed_layouts, layouts.items[0]);
          self->fixed_mines += layouts.fewest;
          continue;
        }

      *mm_vector_grow (&self->varying, 1) = i;
      *mm_vector_grow (&self->distributions, 1) = layouts;
      self->cost_of_outcome += component->end.count - component->start.count;
      spread += layouts.length - 1;
    }

  self->cost_of_outcome += spread * spread;
}

/* Counts what was touched, as the grid now stands. */
static gboolean
count_touched (MmWhatIf *self, int free_constraint)
{
  MmOdds *odds = self->odds;
  int work_before = mm_component_counter_get_work (odds->counter);

  if (*self->budget <= 0)
    return FALSE;

  for (int i = 0; i < odds->components.len; i++)
    if (self->touched.data[i])
      add_component_cells (self, i);

  mm_cell_order_start (&odds->order, &odds->grid, self->cells.data, self->cells.len,
                       free_constraint);
  if (!mm_component_counter_count (odds->counter, &odds->order, *self->budget, NULL,
                                   &self->changed))
    {
      *self->budget = 0;
      return FALSE;
    }

  *self->budget -= mm_component_counter_get_work (odds->counter) - work_before;
  collect_untouched (self);

  return TRUE;
}

static double
weigh_ending (MmWhatIf *self, int ending)
{
  MmOdds *odds = self->odds;
  MmCount layouts;

  *self->budget -= self->cost_of_outcome;
  self->distributions.data[0] =
      mm_component_counter_get_layouts (odds->counter, &self->changed, ending);
  layouts = mm_component_combiner_count (odds->combiner, self->distributions.data,
                                         self->distributions.len, self->outcome.n_interior,
                                         odds->grid.mines_left - self->fixed_mines);

  return mm_count_get_fraction (mm_count_multiply (layouts, self->fixed_layouts), odds->layouts);
}

MmWhatIf *
mm_what_if_new (void)
{
  return g_new0 (MmWhatIf, 1);
}

void
mm_what_if_free (MmWhatIf *self)
{
  g_free (self->touched.data);
  g_free (self->cells.data);
  g_free (self->varying.data);
  g_free (self->distributions.data);
  g_free (self->risks.data);
  g_free (self);
}

void
mm_what_if_start (MmWhatIf *self, MmOdds *odds, int budget)
{
  self->odds = odds;
  self->own_budget = budget;
  self->budget = &self->own_budget;
  self->outcome.risks = mm_vector_reset (&self->risks, odds->grid.n_cells);
}

double
mm_what_if_suppose (MmWhatIf *self, const int *cells, int n_cells, int n_mines)
{
  MmCountingGrid *grid = &self->odds->grid;
  gboolean possible = TRUE;
  double chance = 0;

  touch_nothing (self);
  for (int i = 0; i < n_cells; i++)
    {
      touch (self, cells[i]);
      mm_counting_grid_settle (grid, cells[i], i < n_mines ? MM_COUNTING_MINE : MM_COUNTING_SAFE);
    }

  for (int i = 0; possible && i < n_cells; i++)
    possible = mm_counting_grid_can_satisfy_around (grid, cells[i]);

  if (possible && count_touched (self, 0))
    {
      if (mm_counted_component_get_n_endings (&self->changed) > 0)
        chance = weigh_ending (self, 0);
      mm_component_counter_rewind (self->odds->counter, &self->changed.start);
    }

  for (int i = 0; i < n_cells; i++)
    mm_counting_grid_unsettle (grid, cells[i]);

  return chance;
}

gboolean
mm_what_if_open (MmWhatIf *self, int cell)
{
  MmOdds *odds = self->odds;

  touch_nothing (self);
  touch (self, cell);
  MM_COUNTING_GRID_FOREACH (neighbor, &odds->grid, cell, odds->grid.cells[cell].unknown)
    touch (self, neighbor);

  mm_counting_grid_settle (&odds->grid, cell, MM_COUNTING_OPEN);
  if (!count_touched (self, cell))
    {
      mm_counting_grid_unsettle (&odds->grid, cell);
      return FALSE;
    }

  for (int i = 0; i < odds->components.len; i++)
    if (!self->touched.data[i])
      add_component_cells (self, i);
  for (int i = 0; i < odds->frontier.len; i++)
    self->risks.data[odds->frontier.data[i]] = odds->risks.data[odds->frontier.data[i]];

  self->opened = cell;
  self->next_ending = 0;
  self->outcome.frontier = self->cells.data;
  self->outcome.n_frontier = self->cells.len;

  return TRUE;
}

const MmOutcome *
mm_what_if_next (MmWhatIf *self)
{
  MmOdds *odds = self->odds;
  int ending;

  do
    {
      if (self->next_ending == mm_counted_component_get_n_endings (&self->changed))
        return NULL;

      ending = self->next_ending++;
      self->outcome.chance = weigh_ending (self, ending);
    }
  while (self->outcome.chance == 0);

  self->outcome.interior_risk = mm_component_combiner_propagate (odds->combiner);
  mm_component_counter_find_risks (odds->counter, &self->changed, ending,
                                   mm_component_combiner_get_outside (odds->combiner, 0),
                                   self->risks.data);
  for (int i = 0; i < self->varying.len; i++)
    mm_component_counter_find_risks (
        odds->counter, &odds->components.data[self->varying.data[i]].counts, 0,
        mm_component_combiner_get_outside (odds->combiner, i + 1), self->risks.data);

  return &self->outcome;
}

gboolean
mm_what_if_follow (MmWhatIf *self, MmWhatIf *next, MmOdds *odds)
{
  MmCountingGrid *grid = &odds->grid;
  double need = 0;

  *self->budget -= self->odds->grid.n_cells + mm_component_counter_get_work (self->odds->counter);
  if (*self->budget <= 0)
    return FALSE;

  mm_counting_grid_assign (grid, &self->odds->grid);
  MM_COUNTING_GRID_FOREACH (cell, grid, self->opened, grid->cells[self->opened].unknown)
    need += self->risks.data[cell];
  grid->cells[self->opened].need = (gint8) (need + 0.25); /* whole, but for rounding */

  for (int i = 0; i < self->cells.len; i++)
    if (self->cells.data[i] != self->opened && self->risks.data[self->cells.data[i]] == 1)
      mm_counting_grid_settle (grid, self->cells.data[i], MM_COUNTING_MINE);

  if (!mm_odds_count_grid (odds, NULL, NULL) || !mm_odds_is_exact (odds))
    return FALSE;

  mm_what_if_start (next, odds, 0);
  next->budget = self->budget;

  return TRUE;
}

void
mm_what_if_close (MmWhatIf *self)
{
  int n_skipped = mm_counted_component_get_n_endings (&self->changed) - self->next_ending;

  *self->budget -= n_skipped * self->cost_of_outcome;
  mm_component_counter_rewind (self->odds->counter, &self->changed.start);
  mm_counting_grid_unsettle (&self->odds->grid, self->opened);
}
