/* SPDX-License-Identifier: GPL-3.0-or-later */

/* With no safe cell, the advisor first makes the guesses that nothing can improve, since what they
 * reveal comes free. It then searches the endgame if few layouts are left, and otherwise looks
 * ahead. */

#include "mm-advisor.h"

#include <glib/gi18n.h>

#include "mm-endgame.h"
#include "mm-fifty-fifty.h"
#include "mm-look-ahead.h"

/* Up to so many layouts an endgame is searched exactly, and then among the safest cells only. */
#define EXACT_LAYOUTS 1000
#define ENDGAME_LAYOUTS 8000
#define FIRST_BREADTH 16
#define LATER_BREADTH 4

#define ENDGAME_BUDGET 6000000
#define LISTING_BUDGET 400000
#define TOSS_BUDGET 4000000
#define LOOK_AHEAD_BUDGET 12000000

struct _MmAdvisor
{
  MmOdds *odds;

  /* Guesses are chosen with every certain mine marked, so that it makes no difference which of
   * them the caller had found. */
  MmOdds *reduced;

  MmWhatIf *what_if;
  MmLookAhead *look_ahead;
  MmEndgame *endgame;
  MmLayoutList listing;
  MM_VECTOR (double) stakes;
};

static gboolean
is_at_most (MmCount count, int limit)
{
  return count.scale == 0 && count.digits < limit + 0.5;
}

static void
list_region_sites (MmAdvisor *self, const MmRegion *region)
{
  memcpy (&self->listing.sites[self->listing.n_sites],
          &self->reduced->frontier.data[region->first_site], region->n_sites * sizeof (int));
  self->listing.n_sites += region->n_sites;
}

/* Lists the layouts of the listing's sites with @mines, and searches them. */
static int
search_listing (MmAdvisor *self, int mines)
{
  MmEndgameLimits limits = { MM_LAYOUT_LIST_MAX_SITES, MM_LAYOUT_LIST_MAX_SITES, ENDGAME_BUDGET };
  MmCountingGrid *terrain = &self->reduced->terrain;
  int wins;

  if (!mm_layout_list_fill (&self->listing, terrain, mines, LISTING_BUDGET))
    return 0;

  if (self->listing.layouts.len > EXACT_LAYOUTS)
    limits = (MmEndgameLimits){ FIRST_BREADTH, LATER_BREADTH, ENDGAME_BUDGET };

  return mm_endgame_solve (self->endgame, terrain, &self->listing, limits, &wins);
}

static gboolean
is_in_region (const MmOdds *odds, int site, int index)
{
  return odds->terrain.sites[site].clues != 0 && odds->region_of.data[site] == index;
}

/* Tells whether no unknown site outside region @index, whose sites are listed, touches it. */
static gboolean
is_enclosed (const MmAdvisor *self, int index)
{
  const MmCountingGrid *terrain = &self->reduced->terrain;

  for (int i = 0; i < self->listing.n_sites; i++)
    {
      int site = self->listing.sites[i];

      MM_COUNTING_GRID_FOREACH (neighbor, terrain, site, terrain->sites[site].unknown)
        if (!is_in_region (self->reduced, neighbor, index))
          return FALSE;
    }

  return TRUE;
}

/* Tells whether a site outside region @index could tell its two listed layouts apart. */
static gboolean
has_witness (const MmAdvisor *self, int index)
{
  const MmCountingGrid *terrain = &self->reduced->terrain;
  const guint64 *layouts = self->listing.layouts.data;

  for (int i = 0; i < self->listing.n_sites; i++)
    {
      int site = self->listing.sites[i];

      MM_COUNTING_GRID_FOREACH (neighbor, terrain, site, terrain->sites[site].unknown)
        {
          guint64 seen = mm_layout_list_get_neighbors (&self->listing, terrain, neighbor);

          if (!is_in_region (self->reduced, neighbor, index) &&
              __builtin_popcountll (seen & layouts[0]) != __builtin_popcountll (seen & layouts[1]))
            return TRUE;
        }
    }

  return FALSE;
}

/* Returns the best site of region @index if the rest of the board can never say more about it. */
static int
guess_in_isolation (MmAdvisor *self, int index)
{
  MmOdds *odds = self->reduced;
  const MmRegion *region = &odds->regions.data[index];
  MmSpread layouts = mm_region_counter_get_layouts (odds->tally, &region->tally, 0);

  if (layouts.length > 1 || region->n_sites > MM_LAYOUT_LIST_MAX_SITES ||
      !is_at_most (layouts.items[0], ENDGAME_LAYOUTS))
    return 0;

  self->listing.n_sites = 0;
  list_region_sites (self, region);

  if (is_enclosed (self, index))
    return search_listing (self, layouts.fewest);

  if (is_at_most (layouts.items[0], 2) &&
      mm_layout_list_fill (&self->listing, &odds->terrain, layouts.fewest, LISTING_BUDGET) &&
      !has_witness (self, index))
    return self->listing.sites[0];

  return 0;
}

static int
guess_by_search (MmAdvisor *self)
{
  const MmOdds *odds = self->reduced;
  const MmCountingGrid *terrain = &odds->terrain;

  if (terrain->n_unknown > MM_LAYOUT_LIST_MAX_SITES || !is_at_most (odds->layouts, ENDGAME_LAYOUTS))
    return 0;

  self->listing.n_sites = 0;
  for (int i = 0; i < odds->regions.len; i++)
    list_region_sites (self, &odds->regions.data[i]);
  for (int site = 0; site < terrain->n_sites; site++)
    if (terrain->sites[site].kind == MM_SITE_UNKNOWN && terrain->sites[site].clues == 0)
      self->listing.sites[self->listing.n_sites++] = site;

  return search_listing (self, terrain->mines_left);
}

/* Returns the site to guess in the reduced position, or 0 to take the safest. */
static int
guess (MmAdvisor *self, MmAdviceReason *reason)
{
  MmOdds *odds = self->reduced;
  double *stakes = mm_vector_reset (&self->stakes, odds->terrain.n_sites);
  int site = 0;

  *reason = MM_ADVICE_UNAVOIDABLE;
  for (int i = 0; i < odds->regions.len && site == 0; i++)
    site = guess_in_isolation (self, i);
  if (site != 0)
    return site;

  *reason = MM_ADVICE_ENDGAME;
  site = guess_by_search (self);
  if (site != 0)
    return site;

  *reason = MM_ADVICE_UNAVOIDABLE;
  mm_what_if_start (self->what_if, odds, TOSS_BUDGET);
  site = mm_fifty_fifty_survey (self->what_if, odds, stakes);
  if (site != 0)
    return site;

  *reason = MM_ADVICE_LOOK_AHEAD;
  mm_what_if_start (self->what_if, odds, LOOK_AHEAD_BUDGET);

  return mm_look_ahead_choose (self->look_ahead, self->what_if, odds, stakes);
}

static gboolean
improve_guess (MmAdvisor *self,
               const MmPosition *position,
               MmAdvice *advice,
               MmProgress *progress,
               GError **error)
{
  g_autoptr (MmPosition) marked = mm_position_copy (position);
  MmAdviceReason reason;
  int site;

  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    if (position->cells[cell] == MM_POSITION_COVERED && mm_odds_get (self->odds, cell) == 1)
      marked->cells[cell] = MM_POSITION_MINE;

  if (!mm_odds_compute (self->reduced, marked, progress, error))
    return FALSE;

  site = mm_odds_is_exact (self->reduced) ? guess (self, &reason) : 0;
  if (site != 0)
    {
      int cell = mm_counting_grid_get_cell (&self->reduced->terrain, site);

      *advice = (MmAdvice){ cell, mm_odds_get (self->odds, cell), reason };
    }

  return mm_progress_check (progress, error);
}

/* Returns the first of the safest covered cells, or a risk of 1 if all are mines. */
static MmAdvice
find_safest (const MmOdds *odds, const MmPosition *position)
{
  MmAdvice best = { 0, 1, MM_ADVICE_SAFEST };

  for (int cell = 0; cell < mm_position_get_size (position) && best.risk > 0; cell++)
    if (position->cells[cell] == MM_POSITION_COVERED)
      {
        double risk = mm_odds_get (odds, cell);

        if (risk < best.risk * (1 - 1e-12) || (risk < 1 && best.risk == 1))
          best = (MmAdvice){ cell, risk, MM_ADVICE_SAFEST };
      }

  return best;
}

static gboolean
is_untouched (const MmPosition *position)
{
  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    if (position->cells[cell] != MM_POSITION_COVERED)
      return FALSE;

  return TRUE;
}

MmAdvisor *
mm_advisor_new (void)
{
  MmAdvisor *self = g_new0 (MmAdvisor, 1);

  self->odds = mm_odds_new ();
  self->reduced = mm_odds_new ();
  self->what_if = mm_what_if_new ();
  self->look_ahead = mm_look_ahead_new ();
  self->endgame = mm_endgame_new ();

  return self;
}

void
mm_advisor_free (MmAdvisor *self)
{
  mm_odds_free (self->odds);
  mm_odds_free (self->reduced);
  mm_what_if_free (self->what_if);
  mm_look_ahead_free (self->look_ahead);
  mm_endgame_free (self->endgame);
  mm_layout_list_clear (&self->listing);
  g_free (self->stakes.data);
  g_free (self);
}

gboolean
mm_advisor_choose (MmAdvisor *self,
                   const MmPosition *position,
                   MmAdvice *advice,
                   MmProgress *progress,
                   GError **error)
{
  if (!mm_odds_compute (self->odds, position, progress, error))
    return FALSE;

  *advice = find_safest (self->odds, position);

  if (advice->risk == 1)
    {
      g_set_error_literal (error, MM_ODDS_ERROR, MM_ODDS_ERROR_FINISHED,
                           _("No cell is left to reveal."));
      return FALSE;
    }

  if (advice->risk == 0)
    advice->reason = MM_ADVICE_SAFE;
  else if (is_untouched (position))
    advice->reason = MM_ADVICE_FIRST_MOVE;
  else if (!mm_odds_is_exact (self->odds))
    advice->reason = MM_ADVICE_ESTIMATE;
  else
    return improve_guess (self, position, advice, progress, error);

  return TRUE;
}

const MmOdds *
mm_advisor_get_odds (const MmAdvisor *self)
{
  return self->odds;
}
