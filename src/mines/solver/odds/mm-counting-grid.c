/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-counting-grid.h"

#include "mm-vector.h"

typedef MM_VECTOR (int) Sites;

static void
resize (MmCountingGrid *self, int width, int height)
{
  int stride = width + 2;
  int n_sites = stride * (height + 2);
  const int steps[8] = { -stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1 };

  if (n_sites != self->n_sites)
    self->sites = g_renew (MmSite, self->sites, n_sites);

  self->stride = stride;
  self->n_sites = n_sites;
  memcpy (self->steps, steps, sizeof steps);
}

static void
copy_cells (MmCountingGrid *self, const MmPosition *position)
{
  const guint8 *cell = position->cells;

  for (int site = 0; site < self->n_sites; site++)
    self->sites[site] = (MmSite){ .kind = MM_SITE_BORDER };

  self->n_unknown = 0;
  self->mines_left = position->mine_count;

  for (int y = 1; y <= position->height; y++)
    for (int x = 1; x <= position->width; x++, cell++)
      {
        MmSite *site = &self->sites[y * self->stride + x];

        if (*cell < MM_POSITION_COVERED)
          *site = (MmSite){ .kind = MM_SITE_OPEN, .need = (gint8) *cell };
        else
          site->kind = *cell == MM_POSITION_MINE ? MM_SITE_MINE : MM_SITE_UNKNOWN;

        self->n_unknown += site->kind == MM_SITE_UNKNOWN;
        self->mines_left -= site->kind == MM_SITE_MINE;
      }
}

static void
link_sites (MmCountingGrid *self)
{
  for (int site = 0; site < self->n_sites; site++)
    {
      MmSite *here = &self->sites[site];

      if (here->kind == MM_SITE_MINE)
        for (int d = 0; d < 8; d++)
          here[self->steps[d]].need--;
      else if (here->kind == MM_SITE_UNKNOWN)
        for (int d = 0; d < 8; d++)
          {
            MmSite *neighbor = here + self->steps[d];

            neighbor->unknown |= 0x80 >> d;
            here->clues |= (neighbor->kind == MM_SITE_OPEN) << d;
          }
    }
}

/* Settles the neighbours of @clue if it needs all of them or none, and adds the clues that this
 * affects to @pending. */
static gboolean
apply_clue (MmCountingGrid *self, int clue, Sites *pending)
{
  MmSite before = self->sites[clue];

  if (before.need != 0 && before.need != mm_counting_grid_count (before.unknown))
    return mm_counting_grid_can_satisfy (self, clue);

  MM_COUNTING_GRID_FOREACH (site, self, clue, before.unknown)
    {
      mm_counting_grid_settle (self, site, before.need == 0 ? MM_SITE_SAFE : MM_SITE_MINE);
      MM_COUNTING_GRID_FOREACH (other, self, site, self->sites[site].clues)
        *mm_vector_grow (pending, 1) = other;
    }

  return TRUE;
}

static gboolean
apply_clues (MmCountingGrid *self)
{
  Sites pending = { 0 };
  gboolean possible = TRUE;

  for (int site = 0; possible && site < self->n_sites; site++)
    {
      const MmSite *here = &self->sites[site];

      if (here->kind != MM_SITE_OPEN || (here->unknown == 0 && here->need == 0))
        continue;

      possible = apply_clue (self, site, &pending);
      while (possible && pending.len > 0)
        possible = apply_clue (self, pending.data[--pending.len], &pending);
    }

  g_free (pending.data);

  return possible;
}

void
mm_counting_grid_clear (MmCountingGrid *self)
{
  g_free (self->sites);
  *self = (MmCountingGrid){ 0 };
}

gboolean
mm_counting_grid_load (MmCountingGrid *self, const MmPosition *position)
{
  resize (self, position->width, position->height);
  copy_cells (self, position);
  link_sites (self);

  return apply_clues (self) && self->mines_left >= 0 && self->mines_left <= self->n_unknown;
}

void
mm_counting_grid_assign (MmCountingGrid *self, const MmCountingGrid *other)
{
  MmSite *sites = g_renew (MmSite, self->sites, other->n_sites);

  *self = *other;
  self->sites = memcpy (sites, other->sites, other->n_sites * sizeof (MmSite));
}

/* Tells the neighbours of @site that it has become a @kind (@sign 1) or ceased to be (-1). */
static void
toggle (MmCountingGrid *self, int site, MmSiteKind kind, int sign)
{
  int mines = kind == MM_SITE_MINE ? sign : 0;

  for (int d = 0; d < 8; d++)
    {
      MmSite *neighbor = &self->sites[site + self->steps[d]];

      neighbor->unknown ^= 0x80 >> d;
      neighbor->need = (gint8) (neighbor->need - mines);
      if (kind == MM_SITE_OPEN)
        neighbor->clues ^= 0x80 >> d;
    }

  self->n_unknown -= sign;
  self->mines_left -= mines;
}

void
mm_counting_grid_settle (MmCountingGrid *self, int site, MmSiteKind kind)
{
  toggle (self, site, kind, 1);
  self->sites[site].kind = kind;
}

void
mm_counting_grid_unsettle (MmCountingGrid *self, int site)
{
  toggle (self, site, self->sites[site].kind, -1);
  self->sites[site].kind = MM_SITE_UNKNOWN;
}
