/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Exact probabilities. What single numbers prove is settled first (mm-counting-grid.c). The unknown
 * cells that touch a number then fall into independent regions, each counted by its number of mines
 * (mm-region-counter.c), and the mine count ties those and the interior together
 * (mm-region-combiner.c). */

#include "mm-odds-private.h"

#include <glib/gi18n.h>

/* The budget, as docs/solver.md states it. Work is counted, not timed, so that a position gets the
 * same answer on every machine. */
#define REGION_BUDGET 6000000
#define BOARD_BUDGET 12000000
#define SPREAD_BUDGET 12000

/* However much was spent on others, a region may take this much work for each of its sites. */
#define SITE_ALLOWANCE 8

#define UNSEEN (-1)

G_DEFINE_QUARK (MmOddsError, mm_odds_error)

static gboolean
fail_as_impossible (GError **error)
{
  g_set_error_literal (error, MM_ODDS_ERROR, MM_ODDS_ERROR_IMPOSSIBLE,
                       _("This position is impossible: no layout of mines fits it."));

  return FALSE;
}

/* Lists the region of @seed breadth first, so that it ends at a far end, where a sweep does best
 * to start. */
static void
add_region (MmOdds *self, int seed)
{
  const MmCountingGrid *terrain = &self->terrain;
  int *region_of = self->region_of.data;
  int index = self->regions.len;
  int first = self->frontier.len;

  region_of[seed] = index;
  *mm_vector_grow (&self->frontier, 1) = seed;

  for (int i = first; i < self->frontier.len; i++)
    {
      int site = self->frontier.data[i];

      MM_COUNTING_GRID_FOREACH (clue, terrain, site, terrain->sites[site].clues)
        {
          if (region_of[clue] != UNSEEN)
            continue;
          region_of[clue] = index;

          MM_COUNTING_GRID_FOREACH (other, terrain, clue, terrain->sites[clue].unknown)
            if (region_of[other] == UNSEEN)
              {
                region_of[other] = index;
                *mm_vector_grow (&self->frontier, 1) = other;
              }
        }
    }

  *mm_vector_grow (&self->regions, 1) = (MmRegion){ first, self->frontier.len - first };
}

static void
find_regions (MmOdds *self)
{
  const MmCountingGrid *terrain = &self->terrain;

  self->regions.len = self->frontier.len = 0;
  (void) mm_vector_reset (&self->risks, terrain->n_sites);
  memset (mm_vector_reset (&self->region_of, terrain->n_sites), UNSEEN,
          terrain->n_sites * sizeof (int));

  for (int site = 0; site < terrain->n_sites; site++)
    if (terrain->sites[site].clues != 0 && terrain->sites[site].kind == MM_SITE_UNKNOWN &&
        self->region_of.data[site] == UNSEEN)
      add_region (self, site);
}

static gboolean
count_regions (MmOdds *self, MmProgress *progress, GError **error)
{
  int left = BOARD_BUDGET;

  mm_region_counter_rewind (self->tally, NULL);

  for (int i = 0; i < self->regions.len; i++)
    {
      MmRegion *region = &self->regions.data[i];
      int budget = MAX (MIN (left, REGION_BUDGET), SITE_ALLOWANCE * region->n_sites);

      mm_cell_order_start (&self->sweep, &self->terrain, &self->frontier.data[region->first_site],
                           region->n_sites, 0);
      region->counted =
          mm_region_counter_count (self->tally, &self->sweep, budget, progress, &region->tally);
      left -= region->tally.end.move - region->tally.start.move;
      left -= region->tally.end.count - region->tally.start.count;

      if (!mm_progress_check (progress, error))
        return FALSE;
      if (!region->counted)
        self->exact = FALSE;
      else if (mm_region_counter_region_get_n_endings (&region->tally) == 0)
        return fail_as_impossible (error);
    }

  return TRUE;
}

/* Returns a lower bound for the mines in the regions that were not counted, or for their safe sites
 * if @mines is FALSE. It adds up clues that share no site, starting with those that ask the most.
 */
static int
bound_uncounted (const MmOdds *self, gboolean mines)
{
  const MmCountingGrid *terrain = &self->terrain;
  g_autofree guint8 *overlaps = g_malloc0 (terrain->n_sites);
  int total = 0;

  for (int wanted = 8; wanted > 0; wanted--)
    for (int clue = 0; clue < terrain->n_sites; clue++)
      {
        const MmSite *here = &terrain->sites[clue];

        if (overlaps[clue] || !mm_odds_is_uncounted_clue (self, clue) ||
            wanted != (mines ? here->need : mm_counting_grid_count (here->unknown) - here->need))
          continue;

        total += wanted;
        MM_COUNTING_GRID_FOREACH (site, terrain, clue, here->unknown)
          MM_COUNTING_GRID_FOREACH (other, terrain, site, terrain->sites[site].clues)
            overlaps[other] = TRUE;
      }

  return total;
}

/* Collects the layouts of the counted regions. Returns FALSE if the mine count is out of their
 * reach, whatever the other cells can hold. */
static gboolean
collect_spreads (MmOdds *self)
{
  int elsewhere = self->terrain.n_unknown;
  int fewest = 0;
  int spread = 0;

  self->spreads.len = 0;

  for (int i = 0; i < self->regions.len; i++)
    {
      const MmRegion *region = &self->regions.data[i];
      MmSpread layouts;

      if (!region->counted)
        continue;

      layouts = mm_region_counter_get_layouts (self->tally, &region->tally, 0);
      *mm_vector_grow (&self->spreads, 1) = layouts;
      elsewhere -= region->n_sites;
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

  return self->terrain.mines_left >= fewest &&
         self->terrain.mines_left <= fewest + spread + elsewhere;
}

static gboolean
find_risks (MmOdds *self, MmProgress *progress, GError **error)
{
  self->layouts =
      mm_region_combiner_count (self->balance, self->spreads.data, self->spreads.len,
                                mm_odds_get_n_interior (self), self->terrain.mines_left);
  if (mm_count_is_zero (self->layouts))
    return fail_as_impossible (error);
  if (!mm_progress_check (progress, error))
    return FALSE;

  self->interior_risk = mm_region_combiner_share (self->balance);
  for (int i = 0; i < self->regions.len; i++)
    mm_region_counter_find_risks (self->tally, &self->regions.data[i].tally, 0,
                                  mm_region_combiner_get_outside (self->balance, i),
                                  self->risks.data);

  return TRUE;
}

MmOdds *
mm_odds_new (void)
{
  MmOdds *self = g_new0 (MmOdds, 1);

  self->tally = mm_region_counter_new ();
  self->balance = mm_region_combiner_new ();

  return self;
}

void
mm_odds_free (MmOdds *self)
{
  mm_counting_grid_clear (&self->terrain);
  mm_cell_order_clear (&self->sweep);
  mm_region_counter_free (self->tally);
  mm_region_combiner_free (self->balance);
  g_free (self->regions.data);
  g_free (self->spreads.data);
  g_free (self->frontier.data);
  g_free (self->region_of.data);
  g_free (self->risks.data);
  g_free (self);
}

gboolean
mm_odds_compute (MmOdds *self, const MmPosition *position, MmProgress *progress, GError **error)
{
  if (!mm_counting_grid_load (&self->terrain, position))
    return fail_as_impossible (error);

  return mm_odds_count_terrain (self, progress, error);
}

gboolean
mm_odds_count_terrain (MmOdds *self, MmProgress *progress, GError **error)
{
  self->exact = TRUE;

  find_regions (self);
  if (!count_regions (self, progress, error))
    return FALSE;
  if (!collect_spreads (self))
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
  int site = mm_counting_grid_get_site (&self->terrain, cell);
  MmSiteKind kind = self->terrain.sites[site].kind;

  if (kind == MM_SITE_UNKNOWN)
    return mm_odds_get_risk (self, site);

  return kind == MM_SITE_MINE ? 1 : 0;
}
