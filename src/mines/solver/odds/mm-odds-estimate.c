/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This file estimates the probabilities of a position that is past the budget. A density replaces
 * the mine count: each mine makes a layout less likely by a fixed factor. A counted component is
 * weighted by that, which keeps its certain cells. In an uncounted one, the risks are fitted to the
 * constraints by iterative scaling.
 *
 * The interior takes the mines that are left over. If it cannot, the odds of all uncertain cells
 * are scaled by one factor, in turn with the fitting, so that the risks add up to the mine
 * count. */

#include "mm-odds-private.h"

#define FITTING_ROUNDS 12

/* How far an estimate stays from certainty. */
#define DOUBT 0.001

/* The mine count may push an estimate closer to certainty, but only this close. */
#define LEAST_DOUBT 1e-12

#define MAX_NEWTON_STEPS 100
#define COUNT_TOLERANCE 1e-6

static double
keep_in_doubt (double risk)
{
  return CLAMP (risk, DOUBT, 1 - DOUBT);
}

static void
weigh_component (MmOdds *self, const MmOddsComponent *component, double density)
{
  int length = mm_component_counter_get_layouts (self->counter, &component->counts, 0).length;
  g_autofree MmCount *outside = g_new (MmCount, length);
  gboolean sparse = density < 0.5;
  double factor = sparse ? (1 - density) / density : density / (1 - density);
  MmCount weight = MM_COUNT_ONE;

  for (int i = 0; i < length; i++)
    {
      outside[sparse ? length - 1 - i : i] = weight;
      weight = mm_count_times (weight, factor);
    }

  mm_component_counter_find_risks (self->counter, &component->counts, 0, outside, self->risks.data);
}

static void
fit_constraint (MmOdds *self, int constraint)
{
  const MmCountingGrid *grid = &self->grid;
  MmCountingCell here = grid->cells[constraint];
  double *risks = self->risks.data;
  double expected = 0;
  double up;
  double down;

  MM_COUNTING_GRID_FOREACH (cell, grid, constraint, here.unknown)
    expected += risks[cell];

  up = here.need / expected;
  down = (mm_mask_sizes[here.unknown] - here.need) / (mm_mask_sizes[here.unknown] - expected);

  MM_COUNTING_GRID_FOREACH (cell, grid, constraint, here.unknown)
    risks[cell] = keep_in_doubt (risks[cell] * up / (risks[cell] * up + (1 - risks[cell]) * down));
}

static void
fit_uncounted_constraints (MmOdds *self)
{
  for (int cell = 0; cell < self->grid.n_cells; cell++)
    if (mm_odds_is_uncounted_constraint (self, cell))
      fit_constraint (self, cell);
}

static void
weigh_counted_components (MmOdds *self, double density)
{
  for (int i = 0; i < self->components.len; i++)
    if (self->components.data[i].counted)
      weigh_component (self, &self->components.data[i], density);
}

/* Returns @risk with its odds multiplied by @factor. A certainty stays as it is. */
static double
scale_odds (double risk, double factor)
{
  if (risk == 0 || risk == 1)
    return risk;

  risk = risk * factor / (risk * factor + 1 - risk);
  return CLAMP (risk, LEAST_DOUBT, 1 - LEAST_DOUBT);
}

/* The expected number of mines once all odds are scaled by a factor, and its derivative. */
typedef struct
{
  double mines;
  double slope;
} Expectation;

static void
add_cells (Expectation *sum, int n_cells, double risk, double factor)
{
  double divisor = risk * factor + 1 - risk;

  sum->mines += n_cells * scale_odds (risk, factor);
  if (risk < 1)
    sum->slope += n_cells * risk * (1 - risk) / (divisor * divisor);
}

/* Scales all odds so that the risks add up to the mine count, and returns the factor. Their sum is
 * concave in the factor, so Newton's method approaches it from 0 without overshooting. */
static double
fit_mine_count (MmOdds *self)
{
  double *risks = self->risks.data;
  double factor = 0;

  for (int step = 0; step < MAX_NEWTON_STEPS; step++)
    {
      Expectation sum = { 0 };
      double missing;

      add_cells (&sum, mm_odds_get_n_interior (self), self->interior_risk, factor);
      for (int i = 0; i < self->frontier.len; i++)
        add_cells (&sum, 1, risks[self->frontier.data[i]], factor);

      missing = self->grid.mines_left - sum.mines;
      if (missing < COUNT_TOLERANCE || sum.slope < LEAST_DOUBT)
        break;
      factor += missing / sum.slope;
    }

  self->interior_risk = scale_odds (self->interior_risk, factor);
  for (int i = 0; i < self->frontier.len; i++)
    risks[self->frontier.data[i]] = scale_odds (risks[self->frontier.data[i]], factor);

  return factor;
}

gboolean
mm_odds_estimate (MmOdds *self, MmProgress *progress, GError **error)
{
  double density = keep_in_doubt ((double) self->grid.mines_left / self->grid.n_unknown);
  double interior_mines = self->grid.mines_left;
  int n_interior = mm_odds_get_n_interior (self);

  for (int i = 0; i < self->frontier.len; i++)
    self->risks.data[self->frontier.data[i]] = density;
  weigh_counted_components (self, density);

  for (int round = 0; round < FITTING_ROUNDS; round++)
    {
      if (!mm_progress_check (progress, error))
        return FALSE;
      fit_uncounted_constraints (self);
    }

  for (int i = 0; i < self->frontier.len; i++)
    interior_mines -= self->risks.data[self->frontier.data[i]];

  self->interior_risk = interior_mines / MAX (n_interior, 1);
  if (interior_mines > 0 && interior_mines < n_interior)
    return TRUE;

  self->interior_risk = keep_in_doubt (self->interior_risk);
  for (int round = 0; round < FITTING_ROUNDS; round++)
    {
      if (!mm_progress_check (progress, error))
        return FALSE;
      density = keep_in_doubt (scale_odds (density, fit_mine_count (self)));
      weigh_counted_components (self, density);
      fit_uncounted_constraints (self);
    }

  fit_mine_count (self);
  return TRUE;
}
