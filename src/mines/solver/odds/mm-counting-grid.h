/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-position.h"

G_BEGIN_DECLS

typedef enum
{
  MM_SITE_UNKNOWN,
  MM_SITE_OPEN,
  MM_SITE_SAFE, /* covered, and known to hold no mine */
  MM_SITE_MINE,
  MM_SITE_BORDER,
} MmSiteKind;

/* A cell and its links to the eight round it. Bit d of a mask stands for the neighbour at
 * MmCountingGrid.steps[d], and bit 7 - d for the opposite one. */
typedef struct
{
  guint8 kind;    /* an MmSiteKind */
  gint8 need;     /* if open, its number less the known mines round it */
  guint8 unknown; /* the unknown neighbours */
  guint8 clues;   /* the open neighbours */
} MmSite;

/* A position laid out for counting. A border surrounds it, so that every cell has eight
 * neighbours; a "site" is an index into this larger grid. A zeroed terrain is ready to load. */
typedef struct
{
  int stride;
  int n_sites;
  int steps[8];
  int n_unknown;
  int mines_left; /* among the unknown sites */
  MmSite *sites;
} MmCountingGrid;

/* Runs the statement that follows with @neighbor set to each site round @site that is in @mask. */
/* NOLINTBEGIN(bugprone-macro-parentheses): @neighbor is declared here */
#define MM_COUNTING_GRID_FOREACH(neighbor, terrain, site, mask)                                    \
  for (int neighbor, neighbor##_rest = (mask);                                                     \
       neighbor##_rest != 0 &&                                                                     \
       (neighbor = (site) + (terrain)->steps[__builtin_ctz (neighbor##_rest)], TRUE);              \
       neighbor##_rest &= neighbor##_rest - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

void mm_counting_grid_clear (MmCountingGrid *self);

/* Takes on @position, and settles every cell that follows from one number at a time. Returns
 * FALSE if that leads to a contradiction. */
gboolean mm_counting_grid_load (MmCountingGrid *self, const MmPosition *position);

/* Becomes a copy of @other. */
void mm_counting_grid_assign (MmCountingGrid *self, const MmCountingGrid *other);

/* Makes the unknown @site an MM_SITE_SAFE, an MM_SITE_MINE, or an MM_SITE_OPEN whose number is
 * left undecided. */
void mm_counting_grid_settle (MmCountingGrid *self, int site, MmSiteKind kind);

/* Undoes mm_counting_grid_settle(). */
void mm_counting_grid_unsettle (MmCountingGrid *self, int site);

/* Returns how many neighbours are in @mask. */
static inline int
mm_counting_grid_count (guint8 mask)
{
  const guint64 bits_in_nibble = 0x4332322132212110;

  return (int) (((bits_in_nibble >> (4 * (mask & 15))) + (bits_in_nibble >> (4 * (mask >> 4)))) &
                15);
}

/* Tells whether the open @site still has room for the mines that it needs. */
static inline gboolean
mm_counting_grid_can_satisfy (const MmCountingGrid *self, int site)
{
  const MmSite *clue = &self->sites[site];

  return clue->need >= 0 && clue->need <= mm_counting_grid_count (clue->unknown);
}

static inline int
mm_counting_grid_get_site (const MmCountingGrid *self, int cell)
{
  return cell + 2 * (cell / (self->stride - 2)) + self->stride + 1;
}

static inline int
mm_counting_grid_get_cell (const MmCountingGrid *self, int site)
{
  return site - 2 * (site / self->stride - 1) - self->stride - 1;
}

G_END_DECLS
