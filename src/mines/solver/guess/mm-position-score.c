/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A position is judged by how soon it will need another guess, and by how risky that will be. The
 * weights come from regressing the results of self-played Expert games on these features. Cells
 * that can show only one number lead nowhere, and are left out. */

#include "mm-position-score.h"

/* With this many safe cells, the present risks say nothing about the next guess. */
#define PLENTY 4

#define WORST_RISK 0.5

typedef struct
{
  double fixed;
  double lowest; /* times the lowest risk */
  double gap;    /* times the step up to the second lowest */
} Penalty;

/* By the number of safe cells. */
static const Penalty penalties[PLENTY] = {
  { 0.076, 1.6, 0.8 },
  { 0.025, 0.85, 0.5 },
  { 0.022, 0.45, 0 },
  { 0.025, 0.08, 0 },
};

static gboolean
is_in_doubt (double risk)
{
  return risk > 0 && risk < 1;
}

/* Tells whether the cells in doubt round @clue are just the @n_sites @sites. */
static gboolean
counts_exactly (const MmCountingGrid *terrain,
                const MmOutcome *outcome,
                int clue,
                const int *sites,
                int n_sites)
{
  int n_found = 0;

  MM_COUNTING_GRID_FOREACH (site, terrain, clue, terrain->sites[clue].unknown)
    if (is_in_doubt (outcome->risks[site]))
      {
        int i = 0;

        while (i < n_sites && sites[i] != site)
          i++;
        if (i == n_sites)
          return FALSE;
        n_found++;
      }

  return n_found == n_sites;
}

/* Tells whether @site, of the frontier, could only repeat what one clue says. */
static gboolean
is_dead (const MmCountingGrid *terrain, const MmOutcome *outcome, int site)
{
  int doubts[9];
  int n_doubts = 0;

  MM_COUNTING_GRID_FOREACH (neighbor, terrain, site, terrain->sites[site].unknown)
    if (is_in_doubt (mm_outcome_get_risk (outcome, terrain, neighbor)))
      {
        if (terrain->sites[neighbor].clues == 0)
          return FALSE;
        doubts[n_doubts++] = neighbor;
      }

  if (n_doubts == 0)
    return TRUE;
  if (outcome->risks[site] > 0)
    doubts[n_doubts++] = site;

  MM_COUNTING_GRID_FOREACH (clue, terrain, doubts[0], terrain->sites[doubts[0]].clues)
    if (counts_exactly (terrain, outcome, clue, doubts, n_doubts))
      return TRUE;

  return FALSE;
}

/* Roughly exp (-penalty), by arithmetic that rounds alike on every machine. */
static double
discount (double penalty)
{
  return 1 / (1 + penalty * (1 + penalty / 2));
}

MmPositionScore
mm_position_score_judge (const MmCountingGrid *terrain, const MmOutcome *outcome)
{
  double inner = MIN (outcome->interior_risk, WORST_RISK);
  double lowest = outcome->n_interior > 0 ? inner : WORST_RISK;
  double second = outcome->n_interior > 1 ? inner : WORST_RISK;
  const Penalty *penalty;
  int n_safe = 0;

  if (lowest == 0)
    return (MmPositionScore){ PLENTY, 1 };

  for (int i = 0; i < outcome->n_frontier; i++)
    {
      int site = outcome->frontier[i];
      double risk;

      if (terrain->sites[site].kind != MM_SITE_UNKNOWN)
        continue;

      risk = outcome->risks[site];
      if (risk >= second || is_dead (terrain, outcome, site))
        continue;

      if (risk > 0)
        {
          second = MAX (lowest, risk);
          lowest = MIN (lowest, risk);
        }
      else if (++n_safe == PLENTY)
        return (MmPositionScore){ PLENTY, 1 };
    }

  penalty = &penalties[n_safe];

  return (MmPositionScore){ n_safe, discount (penalty->fixed + penalty->lowest * lowest +
                                              penalty->gap * (second - lowest)) };
}
