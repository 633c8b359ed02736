/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each promising cell is opened in thought, and each number that it can show is weighed by how
 * safe the next move would then be. */

#include "mm-look-ahead.h"

#define STAKE_WEIGHT 0.9
#define PROGRESS_BONUS 0.05
#define SECOND_BEST_WEIGHT 0.2

typedef struct
{
  int site;
  double promise;
} Candidate;

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  if (first->promise != second->promise)
    return first->promise > second->promise ? -1 : 1;

  return first->site - second->site;
}

static double
rate_outcome (const MmTerrain *terrain, const MmOutcome *outcome)
{
  double lowest = outcome->n_interior > 0 ? outcome->interior_risk : 1;
  double second = lowest;

  for (int i = 0; i < outcome->n_frontier; i++)
    {
      int site = outcome->frontier[i];

      if (terrain->sites[site].kind == MM_SITE_UNKNOWN && terrain->sites[site].unknown != 0)
        {
          second = MIN (second, MAX (lowest, outcome->risks[site]));
          lowest = MIN (lowest, outcome->risks[site]);
        }
    }

  if (lowest == 0)
    return 1;

  return (1 - lowest - SECOND_BEST_WEIGHT * (second - lowest)) * (1 - PROGRESS_BONUS);
}

int
mm_look_ahead (MmWhatIf *what_if, const MmOdds *odds, const double *stakes)
{
  const MmTerrain *terrain = &odds->terrain;
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  double best_score = 0;
  int best = 0;

  for (int site = 0; site < terrain->n_sites; site++)
    if (terrain->sites[site].kind == MM_SITE_UNKNOWN)
      {
        Candidate candidate = { site,
                                1 - mm_odds_get_risk (odds, site) + STAKE_WEIGHT * stakes[site] };

        g_array_append_val (candidates, candidate);
      }
  g_array_sort (candidates, compare_candidates);

  for (guint i = 0; i < candidates->len; i++)
    {
      Candidate candidate = g_array_index (candidates, Candidate, i);
      const MmOutcome *outcome;
      int n_outcomes = 0;
      double score = 0;

      if (candidate.promise <= best_score || !mm_what_if_open (what_if, candidate.site))
        break;
      for (; (outcome = mm_what_if_next (what_if)) != NULL; n_outcomes++)
        score += outcome->chance * rate_outcome (terrain, outcome);
      mm_what_if_close (what_if);

      score *= candidate.promise / (1 - mm_odds_get_risk (odds, candidate.site));
      if (n_outcomes > 1 && score > best_score)
        {
          best_score = score;
          best = candidate.site;
        }
    }

  return best;
}
