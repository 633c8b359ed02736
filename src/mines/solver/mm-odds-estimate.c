/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Past the budget, the mine count gives way to a density: each mine makes a layout less likely by
 * a fixed factor. A region that was counted is weighed by that, which keeps its certainties. In one
 * that was not, the risks are scaled again and again toward what each clue needs. */

#include "mm-odds-private.h"

#define FITTING_ROUNDS 12

/* How far an estimate stays from certainty. */
#define DOUBT 0.001

static double
keep_in_doubt (double risk)
{
  return CLAMP (risk, DOUBT, 1 - DOUBT);
}

static void
weigh_region (MmOdds *self, const MmRegion *region, double density)
{
  int length = mm_tally_get_layouts (self->tally, &region->tally, 0).length;
  g_autofree MmCount *outside = g_new (MmCount, length);
  gboolean sparse = density < 0.5;
  double factor = sparse ? (1 - density) / density : density / (1 - density);
  MmCount weight = MM_COUNT_ONE;

  for (int i = 0; i < length; i++)
    {
      outside[sparse ? length - 1 - i : i] = weight;
      weight = mm_count_times (weight, factor);
    }

  mm_tally_find_risks (self->tally, &region->tally, 0, outside, self->risks.data);
}

static void
fit_clue (MmOdds *self, int clue)
{
  const MmTerrain *terrain = &self->terrain;
  MmSite here = terrain->sites[clue];
  double *risks = self->risks.data;
  double expected = 0;
  double up;
  double down;

  MM_TERRAIN_FOREACH (site, terrain, clue, here.unknown)
    expected += risks[site];

  up = here.need / expected;
  down =
      (mm_terrain_count (here.unknown) - here.need) / (mm_terrain_count (here.unknown) - expected);

  MM_TERRAIN_FOREACH (site, terrain, clue, here.unknown)
    risks[site] = keep_in_doubt (risks[site] * up / (risks[site] * up + (1 - risks[site]) * down));
}

static void
fit_uncounted_clues (MmOdds *self)
{
  for (int site = 0; site < self->terrain.n_sites; site++)
    {
      const MmSite *here = &self->terrain.sites[site];

      if (here->kind == MM_SITE_OPEN && here->unknown != 0 &&
          !self->regions.data[self->region_of.data[site]].counted)
        fit_clue (self, site);
    }
}

gboolean
mm_odds_estimate (MmOdds *self, MmProgress *progress, GError **error)
{
  double density = keep_in_doubt ((double) self->terrain.mines_left / self->terrain.n_unknown);
  double interior_mines = self->terrain.mines_left;

  for (int i = 0; i < self->frontier.len; i++)
    self->risks.data[self->frontier.data[i]] = density;

  for (int i = 0; i < self->regions.len; i++)
    if (self->regions.data[i].counted)
      weigh_region (self, &self->regions.data[i], density);

  for (int round = 0; round < FITTING_ROUNDS; round++)
    {
      if (!mm_progress_check (progress, error))
        return FALSE;
      fit_uncounted_clues (self);
    }

  for (int i = 0; i < self->frontier.len; i++)
    interior_mines -= self->risks.data[self->frontier.data[i]];
  self->interior_risk = keep_in_doubt (interior_mines / MAX (mm_odds_get_n_interior (self), 1));

  return TRUE;
}
