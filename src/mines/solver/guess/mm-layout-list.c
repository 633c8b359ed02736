/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plain backtracking, a site at a time. The sites that touch a clue should come first, and near
 * their neighbours, so that a wrong turn shows early. */

#include "mm-layout-list.h"

typedef struct
{
  MmLayoutList *listing;
  MmCountingGrid *terrain;
  int n_clued; /* no site from here on touches a clue */
  int budget;
} Walk;

static gboolean
fits_clues (const MmCountingGrid *terrain, int site)
{
  MM_COUNTING_GRID_FOREACH (clue, terrain, site, terrain->sites[site].clues)
    if (!mm_counting_grid_can_satisfy (terrain, clue))
      return FALSE;

  return TRUE;
}

/* Completes @layout with @mines anywhere from site @index on. */
static void
scatter (Walk *walk, int index, int mines, guint64 layout)
{
  if (mines == 0)
    {
      *mm_vector_grow (&walk->listing->layouts, 1) = layout;
      walk->budget--;
      return;
    }

  for (int i = index; i + mines <= walk->listing->n_sites && walk->budget >= 0; i++)
    scatter (walk, i + 1, mines - 1, layout | (guint64) 1 << i);
}

static void
extend (Walk *walk, int index, int mines, guint64 layout)
{
  int site;

  if (mines < 0 || mines > walk->listing->n_sites - index || --walk->budget < 0)
    return;

  if (index == walk->n_clued)
    {
      scatter (walk, index, mines, layout);
      return;
    }

  site = walk->listing->sites[index];
  for (int mine = 0; mine <= 1; mine++)
    {
      mm_counting_grid_settle (walk->terrain, site, mine ? MM_SITE_MINE : MM_SITE_SAFE);
      if (fits_clues (walk->terrain, site))
        extend (walk, index + 1, mines - mine, layout | (guint64) mine << index);
      mm_counting_grid_unsettle (walk->terrain, site);
    }
}

void
mm_layout_list_clear (MmLayoutList *self)
{
  g_free (self->layouts.data);
  *self = (MmLayoutList){ 0 };
}

gboolean
mm_layout_list_fill (MmLayoutList *self, MmCountingGrid *terrain, int mines, int budget)
{
  Walk walk = { self, terrain, self->n_sites, budget };

  while (walk.n_clued > 0 && terrain->sites[self->sites[walk.n_clued - 1]].clues == 0)
    walk.n_clued--;

  self->layouts.len = 0;
  extend (&walk, 0, mines, 0);

  return walk.budget >= 0;
}

guint64
mm_layout_list_get_neighbors (const MmLayoutList *self, const MmCountingGrid *terrain, int site)
{
  guint64 neighbors = 0;

  MM_COUNTING_GRID_FOREACH (neighbor, terrain, site, terrain->sites[site].unknown)
    for (int i = 0; i < self->n_sites; i++)
      neighbors |= (guint64) (self->sites[i] == neighbor) << i;

  return neighbors;
}
