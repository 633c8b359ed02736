/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Exact probabilities take three steps. What single numbers prove is decided first
 * (mm-counting-grid.c). The frontier then splits into independent components, whose layouts are
 * counted by number of mines (mm-component-counter.c). Last, the mine count combines them with the
 * interior (mm-component-combiner.c). */

#include "mm-odds-private.h"

#include <glib/gi18n.h>

/* The budget, as docs/internals/probabilities.md states it. Work is counted, not timed, so that a
 * position gets the same answer on every machine. */
#define COMPONENT_BUDGET 6000000
#define BOARD_BUDGET 12000000
#define SPREAD_BUDGET 12000

/* However much was spent on others, a component may take this much work for each of its cells. */
#define CELL_ALLOWANCE 8

#define UNSEEN (-1)

G_DEFINE_QUARK (MmOddsError, mm_odds_error)

static gboolean
fail_as_impossible (GError **error)
{
  g_set_error_literal (error, MM_ODDS_ERROR, MM_ODDS_ERROR_IMPOSSIBLE,
                       _("This position is impossible: no layout of mines fits it."));

  return FALSE;
}

/* Lists the component of @seed breadth first. The last cell listed is then at one end of the
 * component, which is the best place to start counting. */
static void
add_component (MmOdds *self, int seed)
{
  const MmCountingGrid *grid = &self->grid;
  int *component_of = self->component_of.data;
  int index = self->components.len;
  int first = self->frontier.len;

  component_of[seed] = index;
  *mm_vector_grow (&self->frontier, 1) = seed;

  for (int i = first; i < self->frontier.len; i++)
    {
      int cell = self->frontier.data[i];

      MM_COUNTING_GRID_FOREACH (constraint, grid, cell, grid->cells[cell].constraints)
        {
          if (component_of[constraint] != UNSEEN)
            continue;
          component_of[constraint] = index;

          MM_COUNTING_GRID_FOREACH (other, grid, constraint, grid->cells[constraint].unknown)
            if (component_of[other] == UNSEEN)
              {
                component_of[other] = index;
                *mm_vector_grow (&self->frontier, 1) = other;
              }
        }
    }

  *mm_vector_grow (&self->components, 1) = (MmOddsComponent){ first, self->frontier.len - first };
}

static void
find_components (MmOdds *self)
{
  const MmCountingGrid *grid = &self->grid;
  const MmCountingCell *cells = grid->cells;
  int n_cells = grid->n_cells;

  self->components.len = self->frontier.len = 0;
  (void) mm_vector_reset (&self->risks, grid->n_cells);
  memset (mm_vector_reset (&self->component_of, grid->n_cells), UNSEEN,
          grid->n_cells * sizeof (int));

  for (int cell = 0; cell < n_cells; cell++)
    if (cells[cell].constraints != 0 && cells[cell].kind == MM_COUNTING_UNKNOWN &&
        self->component_of.data[cell] == UNSEEN)
      add_component (self, cell);
}

static gboolean
count_components (MmOdds *self, MmProgress *progress, GError **error)
{
  int left = BOARD_BUDGET;

  mm_component_counter_rewind (self->counter, NULL);

  for (int i = 0; i < self->components.len; i++)
    {
      MmOddsComponent *component = &self->components.data[i];
      int budget = MAX (MIN (left, COMPONENT_BUDGET), CELL_ALLOWANCE * component->n_cells);

      mm_cell_order_start (&self->order, &self->grid, &self->frontier.data[component->first_cell],
                           component->n_cells, 0);
      component->counted = mm_component_counter_count (self->counter, &self->order, budget,
                                                       progress, &component->counts);
      left -= component->counts.end.move - component->counts.start.move;
      left -= component->counts.end.count - component->counts.start.count;

      if (!mm_progress_check (progress, error))
        return FALSE;
      if (!component->counted)
        self->exact = FALSE;
      else if (mm_counted_component_get_n_endings (&component->counts) == 0)
        return fail_as_impossible (error);
    }

  return TRUE;
}

/* Returns a lower bound for the mines in the components that were not counted, or for their safe
 * cells if @mines is FALSE. It adds up constraints that share no cell, starting with those that ask
 * the most. */
static int
bound_uncounted (const MmOdds *self, gboolean mines)
{
  const MmCountingGrid *grid = &self->grid;
  g_autofree guint8 *overlaps = g_malloc0 (grid->n_cells);
  int total = 0;

  for (int wanted = 8; wanted > 0; wanted--)
    for (int constraint = 0; constraint < grid->n_cells; constraint++)
      {
        const MmCountingCell *here = &grid->cells[constraint];

        if (overlaps[constraint] || !mm_odds_is_uncounted_constraint (self, constraint) ||
            wanted != (mines ? here->need : mm_mask_sizes[here->unknown] - here->need))
          continue;

        total += wanted;
        MM_COUNTING_GRID_FOREACH (cell, grid, constraint, here->unknown)
          MM_COUNTING_GRID_FOREACH (other, grid, cell, grid->cells[cell].constraints)
            overlaps[other] = TRUE;
      }

  return total;
}

/* Collects the layouts of the counted components. Returns FALSE if the mine count is out of their
 * reach, whatever the other cells can hold. */
static gboolean
collect_distributions (MmOdds *self)
{
  int elsewhere = self->grid.n_unknown;
  int fewest = 0;
  int spread = 0;

  self->distributions.len = 0;

  for (int i = 0; i < self->components.len; i++)
    {
      const MmOddsComponent *component = &self->components.data[i];
      MmCountsByMines layouts;

      if (!component->counted)
        continue;

      layouts = mm_component_counter_get_layouts (self->counter, &component->counts, 0);
      *mm_vector_grow (&self->distributions, 1) = layouts;
      elsewhere -= component->n_cells;
      fewest += layouts.fewest;
      spread += layouts.length - 1;
    }

  if (!self->exact)
    {
      int mines = bound_uncounted (self, TRUE);

      fewest += mines;
      elsewhere -= mines + bound_uncounted (self, FALSE);
    }

  if (spread > SPREAD_BUDGET)
    self->exact = FALSE;

  return self->grid.mines_left >= fewest && self->grid.mines_left <= fewest + spread + elsewhere;
}

static gboolean
find_risks (MmOdds *self, MmProgress *progress, GError **error)
{
  self->layouts = mm_component_combiner_count (
      self->combiner, self->distributions.data, self->distributions.len,
      mm_odds_get_n_interior (self), self->grid.mines_left);
  if (mm_count_is_zero (self->layouts))
    return fail_as_impossible (error);
  if (!mm_progress_check (progress, error))
    return FALSE;

  self->interior_risk = mm_component_combiner_propagate (self->combiner);
  for (int i = 0; i < self->components.len; i++)
    mm_component_counter_find_risks (self->counter, &self->components.data[i].counts, 0,
                                     mm_component_combiner_get_outside (self->combiner, i),
                                     self->risks.data);

  return TRUE;
}

/* Returns FALSE if the assumption contradicts what is known about @cell or the numbers round it. */
static gboolean
assume (MmCountingGrid *grid, int cell, gboolean is_mine)
{
  if (grid->cells[cell].kind != MM_COUNTING_UNKNOWN)
    return (grid->cells[cell].kind == MM_COUNTING_MINE) == is_mine;

  mm_counting_grid_settle (grid, cell, is_mine ? MM_COUNTING_MINE : MM_COUNTING_SAFE);
  return mm_counting_grid_can_satisfy_around (grid, cell);
}

MmOdds *
mm_odds_new (void)
{
  MmOdds *self = g_new0 (MmOdds, 1);

  self->counter = mm_component_counter_new ();
  self->combiner = mm_component_combiner_new ();

  return self;
}

void
mm_odds_free (MmOdds *self)
{
  mm_counting_grid_clear (&self->grid);
  mm_cell_order_clear (&self->order);
  mm_component_counter_free (self->counter);
  mm_component_combiner_free (self->combiner);
  g_free (self->components.data);
  g_free (self->distributions.data);
  g_free (self->frontier.data);
  g_free (self->component_of.data);
  g_free (self->risks.data);
  g_free (self);
}

gboolean
mm_odds_compute (MmOdds *self, const MmPosition *position, MmProgress *progress, GError **error)
{
  if (!mm_counting_grid_load (&self->grid, position))
    return fail_as_impossible (error);

  return mm_odds_count_grid (self, progress, error);
}

gboolean
mm_odds_compute_assuming (MmOdds *self,
                          const MmPosition *position,
                          const guint8 *assumptions,
                          MmProgress *progress,
                          GError **error)
{
  if (!mm_counting_grid_load (&self->grid, position))
    return fail_as_impossible (error);

  for (int i = 0; i < mm_position_get_size (position); i++)
    if (assumptions[i] != MM_ASSUME_NOTHING &&
        !assume (&self->grid, mm_counting_grid_get_cell (&self->grid, i),
                 assumptions[i] == MM_ASSUME_MINE))
      return fail_as_impossible (error);

  return mm_odds_count_grid (self, progress, error);
}

gboolean
mm_odds_count_grid (MmOdds *self, MmProgress *progress, GError **error)
{
  self->exact = TRUE;

  find_components (self);
  if (!count_components (self, progress, error))
    return FALSE;
  if (!collect_distributions (self))
    return fail_as_impossible (error);

  return self->exact ? find_risks (self, progress, error)
                     : mm_odds_estimate (self, progress, error);
}

gboolean
mm_odds_is_exact (const MmOdds *self)
{
  return self->exact;
}

double
mm_odds_get (const MmOdds *self, int cell)
{
  int grid_cell = mm_counting_grid_get_cell (&self->grid, cell);
  MmCountingState kind = self->grid.cells[grid_cell].kind;

  if (kind == MM_COUNTING_UNKNOWN)
    return mm_odds_get_risk (self, grid_cell);

  return kind == MM_COUNTING_MINE ? 1 : 0;
}

double
mm_odds_get_risk (const MmOdds *self, int cell)
{
  return self->grid.cells[cell].constraints != 0 ? self->risks.data[cell] : self->interior_risk;
}

MmCountingGrid *
mm_odds_get_grid (const MmOdds *self)
{
  return (MmCountingGrid *) &self->grid;
}

MmCount
mm_odds_get_n_layouts (const MmOdds *self)
{
  return self->layouts;
}

int
mm_odds_get_n_components (const MmOdds *self)
{
  return self->components.len;
}

MmComponent
mm_odds_get_component (const MmOdds *self, int index)
{
  const MmOddsComponent *component = &self->components.data[index];

  return (MmComponent){ .cells = &self->frontier.data[component->first_cell],
                        .n_cells = component->n_cells,
                        .layouts = mm_component_counter_get_layouts (self->counter,
                                                                     &component->counts, 0) };
}
