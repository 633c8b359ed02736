/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The regions that a supposition touches are counted again as one, on top of the tally's stack.
 * An opened site is a free clue, so one count serves for every number that it can show. Of the
 * other regions, only those whose number of mines varies can feel the change. */

#include "mm-what-if.h"

struct _MmWhatIf
{
  MmOdds *odds;
  int own_budget;
  int *budget; /* that, or the budget of the position that led here */

  MM_VECTOR (guint8) touched; /* by region */
  MM_VECTOR (int) sites;      /* those to count again, then the rest of the frontier */
  MM_VECTOR (int) varying;    /* the untouched regions whose number of mines varies */
  MM_VECTOR (MmSpread) spreads;
  MM_VECTOR (double) risks;

  MmRegionCounterRegion changed;
  MmCount fixed_layouts; /* of the other untouched regions */
  int fixed_mines;
  int cost_of_outcome;

  int opened;
  int next_ending;
  MmOutcome outcome;
};

static void
add_region_sites (MmWhatIf *self, int index)
{
  const MmRegion *region = &self->odds->regions.data[index];

  memcpy (mm_vector_grow (&self->sites, region->n_sites),
          &self->odds->frontier.data[region->first_site], region->n_sites * sizeof (int));
}

static void
touch_nothing (MmWhatIf *self)
{
  int n_regions = self->odds->regions.len;

  memset (mm_vector_reset (&self->touched, n_regions), FALSE, n_regions);
  self->sites.len = 0;
  self->outcome.n_interior = mm_odds_get_n_interior (self->odds);
}

static void
touch (MmWhatIf *self, int site)
{
  if (self->odds->terrain.sites[site].clues != 0)
    {
      self->touched.data[self->odds->region_of.data[site]] = TRUE;
      return;
    }

  *mm_vector_grow (&self->sites, 1) = site;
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
  (void) mm_vector_reset (&self->spreads, 1);

  for (int i = 0; i < odds->regions.len; i++)
    {
      const MmRegionCounterRegion *region = &odds->regions.data[i].tally;
      MmSpread layouts = mm_region_counter_get_layouts (odds->tally, region, 0);

      if (self->touched.data[i])
        continue;

      if (layouts.length == 1)
        {
          self->fixed_layouts = mm_count_multiply (self->fixed_layouts, layouts.items[0]);
          self->fixed_mines += layouts.fewest;
          continue;
        }

      *mm_vector_grow (&self->varying, 1) = i;
      *mm_vector_grow (&self->spreads, 1) = layouts;
      self->cost_of_outcome += region->end.count - region->start.count;
      spread += layouts.length - 1;
    }

  self->cost_of_outcome += spread * spread;
}

/* Counts what was touched, as the terrain now stands. */
static gboolean
count_touched (MmWhatIf *self, int free_clue)
{
  MmOdds *odds = self->odds;
  int work_before = mm_region_counter_get_work (odds->tally);

  if (*self->budget <= 0)
    return FALSE;

  for (int i = 0; i < odds->regions.len; i++)
    if (self->touched.data[i])
      add_region_sites (self, i);

  mm_cell_order_start (&odds->sweep, &odds->terrain, self->sites.data, self->sites.len, free_clue);
  if (!mm_region_counter_count (odds->tally, &odds->sweep, *self->budget, NULL, &self->changed))
    {
      *self->budget = 0;
      return FALSE;
    }

  *self->budget -= mm_region_counter_get_work (odds->tally) - work_before;
  collect_untouched (self);

  return TRUE;
}

static double
weigh_ending (MmWhatIf *self, int ending)
{
  MmOdds *odds = self->odds;
  MmCount layouts;

  *self->budget -= self->cost_of_outcome;
  self->spreads.data[0] = mm_region_counter_get_layouts (odds->tally, &self->changed, ending);
  layouts = mm_region_combiner_count (odds->balance, self->spreads.data, self->spreads.len,
                                      self->outcome.n_interior,
                                      odds->terrain.mines_left - self->fixed_mines);

  return mm_count_get_fraction (mm_count_multiply (layouts, self->fixed_layouts), odds->layouts);
}

static gboolean
can_satisfy_clues (const MmCountingGrid *terrain, const int *sites, int n_sites)
{
  for (int i = 0; i < n_sites; i++)
    MM_COUNTING_GRID_FOREACH (clue, terrain, sites[i], terrain->sites[sites[i]].clues)
      if (!mm_counting_grid_can_satisfy (terrain, clue))
        return FALSE;

  return TRUE;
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
  g_free (self->sites.data);
  g_free (self->varying.data);
  g_free (self->spreads.data);
  g_free (self->risks.data);
  g_free (self);
}

void
mm_what_if_start (MmWhatIf *self, MmOdds *odds, int budget)
{
  self->odds = odds;
  self->own_budget = budget;
  self->budget = &self->own_budget;
  self->outcome.risks = mm_vector_reset (&self->risks, odds->terrain.n_sites);
}

double
mm_what_if_suppose (MmWhatIf *self, const int *sites, int n_sites, int n_mines)
{
  MmCountingGrid *terrain = &self->odds->terrain;
  double chance = 0;

  touch_nothing (self);
  for (int i = 0; i < n_sites; i++)
    {
      touch (self, sites[i]);
      mm_counting_grid_settle (terrain, sites[i], i < n_mines ? MM_SITE_MINE : MM_SITE_SAFE);
    }

  if (can_satisfy_clues (terrain, sites, n_sites) && count_touched (self, 0))
    {
      if (mm_region_counter_region_get_n_endings (&self->changed) > 0)
        chance = weigh_ending (self, 0);
      mm_region_counter_rewind (self->odds->tally, &self->changed.start);
    }

  for (int i = 0; i < n_sites; i++)
    mm_counting_grid_unsettle (terrain, sites[i]);

  return chance;
}

gboolean
mm_what_if_open (MmWhatIf *self, int site)
{
  MmOdds *odds = self->odds;

  touch_nothing (self);
  touch (self, site);
  MM_COUNTING_GRID_FOREACH (neighbor, &odds->terrain, site, odds->terrain.sites[site].unknown)
    touch (self, neighbor);

  mm_counting_grid_settle (&odds->terrain, site, MM_SITE_OPEN);
  if (!count_touched (self, site))
    {
      mm_counting_grid_unsettle (&odds->terrain, site);
      return FALSE;
    }

  for (int i = 0; i < odds->regions.len; i++)
    if (!self->touched.data[i])
      add_region_sites (self, i);
  for (int i = 0; i < odds->frontier.len; i++)
    self->risks.data[odds->frontier.data[i]] = odds->risks.data[odds->frontier.data[i]];

  self->opened = site;
  self->next_ending = 0;
  self->outcome.frontier = self->sites.data;
  self->outcome.n_frontier = self->sites.len;

  return TRUE;
}

const MmOutcome *
mm_what_if_next (MmWhatIf *self)
{
  MmOdds *odds = self->odds;
  int ending;

  do
    {
      if (self->next_ending == mm_region_counter_region_get_n_endings (&self->changed))
        return NULL;

      ending = self->next_ending++;
      self->outcome.chance = weigh_ending (self, ending);
    }
  while (self->outcome.chance == 0);

  self->outcome.interior_risk = mm_region_combiner_share (odds->balance);
  mm_region_counter_find_risks (odds->tally, &self->changed, ending,
                                mm_region_combiner_get_outside (odds->balance, 0),
                                self->risks.data);
  for (int i = 0; i < self->varying.len; i++)
    mm_region_counter_find_risks (odds->tally, &odds->regions.data[self->varying.data[i]].tally, 0,
                                  mm_region_combiner_get_outside (odds->balance, i + 1),
                                  self->risks.data);

  return &self->outcome;
}

gboolean
mm_what_if_follow (MmWhatIf *self, MmWhatIf *next, MmOdds *odds)
{
  MmCountingGrid *terrain = &odds->terrain;
  double need = 0;

  *self->budget -= self->odds->terrain.n_sites + mm_region_counter_get_work (self->odds->tally);
  if (*self->budget <= 0)
    return FALSE;

  mm_counting_grid_assign (terrain, &self->odds->terrain);
  MM_COUNTING_GRID_FOREACH (site, terrain, self->opened, terrain->sites[self->opened].unknown)
    need += self->risks.data[site];
  terrain->sites[self->opened].need = (gint8) (need + 0.25); /* whole, but for rounding */

  for (int i = 0; i < self->sites.len; i++)
    if (self->sites.data[i] != self->opened && self->risks.data[self->sites.data[i]] == 1)
      mm_counting_grid_settle (terrain, self->sites.data[i], MM_SITE_MINE);

  if (!mm_odds_count_terrain (odds, NULL, NULL) || !mm_odds_is_exact (odds))
    return FALSE;

  mm_what_if_start (next, odds, 0);
  next->budget = self->budget;

  return TRUE;
}

void
mm_what_if_close (MmWhatIf *self)
{
  mm_region_counter_rewind (self->odds->tally, &self->changed.start);
  mm_counting_grid_unsettle (&self->odds->terrain, self->opened);
}
