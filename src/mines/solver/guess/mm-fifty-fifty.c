/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A coin toss is a pair of cells with one mine, or a square with two on a diagonal, where every
 * cell that could tell the two ways apart is itself a mine. Half of the layouts that hold one are
 * lost whatever the player does. A guess that dies in those layouts therefore costs less than its
 * risk says, and a guess that only dies in them costs nothing. */

#include "mm-fifty-fifty.h"

/* A toss that needs more undiscovered mines than this is too unlikely to matter. */
#define MOST_MISSING 2

typedef struct
{
  int x;
  int y;
} Offset;

typedef struct
{
  int n_cells;
  Offset cells[4]; /* the first half holds the mines, or else the second */
  int n_witnesses;
  Offset witnesses[6];
} Shape;

static const Shape shapes[] = {
  { 2,
    { { 0, 0 }, { 1, 0 } },
    6,
    { { -1, -1 }, { -1, 0 }, { -1, 1 }, { 2, -1 }, { 2, 0 }, { 2, 1 } } },
  { 2,
    { { 0, 0 }, { 0, 1 } },
    6,
    { { -1, -1 }, { 0, -1 }, { 1, -1 }, { -1, 2 }, { 0, 2 }, { 1, 2 } } },
  { 4,
    { { 0, 0 }, { 1, 1 }, { 1, 0 }, { 0, 1 } },
    4,
    { { -1, -1 }, { 2, -1 }, { -1, 2 }, { 2, 2 } } },
};

/* Lists the witnesses of @shape at @origin that are not yet known to be mines, and then its cells.
 * Returns how many that makes, or 0 if no toss is likely there. */
static int
place_shape (const MmCountingGrid *terrain, const Shape *shape, int origin, int *sites)
{
  int n_missing = 0;

  for (int i = 1; i < shape->n_cells; i++)
    if (terrain->sites[origin + shape->cells[i].y * terrain->stride + shape->cells[i].x].kind !=
        MM_SITE_UNKNOWN)
      return 0;

  for (int i = 0; i < shape->n_witnesses; i++)
    {
      int site = origin + shape->witnesses[i].y * terrain->stride + shape->witnesses[i].x;
      MmSiteKind kind = terrain->sites[site].kind;

      if (kind == MM_SITE_OPEN || (kind == MM_SITE_UNKNOWN && n_missing == MOST_MISSING))
        return 0;
      if (kind == MM_SITE_UNKNOWN)
        sites[n_missing++] = site;
    }

  for (int i = 0; i < shape->n_cells; i++)
    sites[n_missing + i] = origin + shape->cells[i].y * terrain->stride + shape->cells[i].x;

  return n_missing + shape->n_cells;
}

static int
survey_shape (MmWhatIf *what_if, const MmOdds *odds, const Shape *shape, int origin, double *stakes)
{
  int sites[MOST_MISSING + G_N_ELEMENTS (shape->cells)];
  int n_sites = place_shape (&odds->terrain, shape, origin, sites);
  double lost;

  if (n_sites == 0)
    return 0;

  lost = mm_what_if_suppose (what_if, sites, n_sites, n_sites - shape->n_cells / 2);

  for (int i = 0; i < n_sites; i++)
    stakes[sites[i]] += lost;

  for (int i = n_sites - shape->n_cells; i < n_sites; i++)
    if (lost >= mm_odds_get_risk (odds, sites[i]) * (1 - 1e-9))
      return sites[i];

  return 0;
}

int
mm_fifty_fifty_survey (MmWhatIf *what_if, const MmOdds *odds, double *stakes)
{
  const MmCountingGrid *terrain = &odds->terrain;

  memset (stakes, 0, terrain->n_sites * sizeof (double));

  for (int origin = 0; origin < terrain->n_sites; origin++)
    for (gsize i = 0; i < G_N_ELEMENTS (shapes) && terrain->sites[origin].kind == MM_SITE_UNKNOWN;
         i++)
      {
        int site = survey_shape (what_if, odds, &shapes[i], origin, stakes);

        if (site != 0)
          return site;
      }

  return 0;
}
