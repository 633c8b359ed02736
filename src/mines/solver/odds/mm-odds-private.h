/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-odds.h"
#include "mm-region-combiner.h"
#include "mm-region-counter.h"

G_BEGIN_DECLS

/* Unknown sites that clues join to one another, and to no others. */
typedef struct
{
  int first_site; /* in MmOdds.frontier */
  int n_sites;
  gboolean counted; /* FALSE if it was past the budget */
  MmRegionCounterRegion tally;
} MmRegion;

/* What the parts of the solver that choose a guess build on. */
struct _MmOdds
{
  MmCountingGrid terrain;
  MmCellOrder sweep;
  MmRegionCounter *tally;
  MmRegionCombiner *balance;

  MM_VECTOR (MmRegion) regions;
  MM_VECTOR (MmSpread) spreads;
  MM_VECTOR (int) frontier;  /* the unknown sites that touch a clue, region by region */
  MM_VECTOR (int) region_of; /* by site, for those of the frontier */
  MM_VECTOR (double) risks;  /* likewise */
  double interior_risk;      /* of every other unknown site */
  MmCount layouts;           /* how many fit; only if exact */
  gboolean exact;
};

/* Returns the risk of the unknown @site. */
static inline double
mm_odds_get_risk (const MmOdds *self, int site)
{
  return self->terrain.sites[site].clues != 0 ? self->risks.data[site] : self->interior_risk;
}

/* Returns the number of unknown sites that touch no clue. */
static inline int
mm_odds_get_n_interior (const MmOdds *self)
{
  return self->terrain.n_unknown - self->frontier.len;
}

/* Tells whether @site is a clue of a region that was past the budget. */
static inline gboolean
mm_odds_is_uncounted_clue (const MmOdds *self, int site)
{
  const MmSite *here = &self->terrain.sites[site];

  return here->kind == MM_SITE_OPEN && here->unknown != 0 &&
         !self->regions.data[self->region_of.data[site]].counted;
}

/* As mm_odds_compute(), for the terrain as it stands. */
gboolean mm_odds_count_terrain (MmOdds *self, MmProgress *progress, GError **error);

/* Fills in the risks of a position that is past the budget. */
gboolean mm_odds_estimate (MmOdds *self, MmProgress *progress, GError **error);

G_END_DECLS
