/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-odds-private.h"

G_BEGIN_DECLS

/* Answers "what if" about a position whose exact odds are known, by counting again only the
 * regions that the supposition touches. */
typedef struct _MmWhatIf MmWhatIf;

/* How a position would stand after a site showed one of its possible numbers. */
typedef struct
{
  double chance;       /* that the site is safe and shows this number */
  const double *risks; /* by site, for the frontier */
  double interior_risk;
  int n_interior;
  const int *frontier; /* the revealed site may be among them */
  int n_frontier;
} MmOutcome;

/* Returns the risk of the unknown @site. */
static inline double
mm_outcome_get_risk (const MmOutcome *self, const MmCountingGrid *terrain, int site)
{
  return terrain->sites[site].clues != 0 ? self->risks[site] : self->interior_risk;
}

MmWhatIf *mm_what_if_new (void);
void mm_what_if_free (MmWhatIf *self);

/* Turns to the position of @odds, which is exact and stays as it is while it
 * is questioned. @budget is the work that all the questions together may take. */
void mm_what_if_start (MmWhatIf *self, MmOdds *odds, int budget);

/* Returns the chance that the first @n_mines of the unknown @sites hold mines and the others do
 * not; or 0 once the budget is spent. */
double mm_what_if_suppose (MmWhatIf *self, const int *sites, int n_sites, int n_mines);

/* Opens the unknown @site in the terrain, until mm_what_if_close(). Returns FALSE, and opens
 * nothing, once the budget is spent. */
gboolean mm_what_if_open (MmWhatIf *self, int site);

/* Moves to the next number that the opened site can show. Returns NULL after the last. */
const MmOutcome *mm_what_if_next (MmWhatIf *self);

/* Starts @next on the position that the current outcome leads to, which is worked out in @odds.
 * The two share a budget. Returns FALSE if it does not stretch so far. */
gboolean mm_what_if_follow (MmWhatIf *self, MmWhatIf *next, MmOdds *odds);

void mm_what_if_close (MmWhatIf *self);

G_END_DECLS
