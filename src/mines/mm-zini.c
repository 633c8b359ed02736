/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Greedy ZiNi plays the layout with full knowledge. A number's premium is the 3BV that chording it
 * would solve, less the clicks that takes: the flags still missing, the chord, and opening the
 * number if it is covered. While some premium is not negative, the highest is played, ties going
 * to the first in reading order; otherwise the first unsolved 3BV is clicked. A covered isolated
 * number is itself 3BV, which pays for the click that opens it.
 *
 * Premiums change only next to what is opened or flagged, so they are kept up to date there, in a
 * tournament tree that always knows the best. The whole takes O(cells × log cells). */

#include "mm-metrics.h"
#include "mm-regions.h"

/* Premiums lie from -10 to 7. They are stored plus this, and a mine or a zero has 0. */
#define PREMIUM_BIAS 16

typedef struct
{
  MmRegions openings;
  guint8 *done;    /* whether a cell is open, or a mine flagged */
  guint8 *tree;    /* node n holds the greater of 2n and 2n + 1; the cells are the leaves */
  int first_leaf;  /* a power of two */
  GArray *pending; /* zeros whose neighbours are still to open */
  int clicks;
} Zini;

static void
set_premium (Zini *self, int index, int premium)
{
  gsize node = (gsize) self->first_leaf + index;

  self->tree[node] = premium;
  for (node /= 2; node > 0; node /= 2)
    {
      guint8 best = MAX (self->tree[2 * node], self->tree[2 * node + 1]);

      if (self->tree[node] == best)
        break;
      self->tree[node] = best;
    }
}

static void
adjust_premium (Zini *self, int index, int change)
{
  int premium = self->tree[self->first_leaf + index];

  if (premium != 0)
    set_premium (self, index, premium + change);
}

static void
adjust_neighbors (Zini *self, int index, int change)
{
  for (int i = 0; i < 8; i++)
    adjust_premium (self, index + self->openings.offsets[i], change);
}

static int
find_best (const Zini *self)
{
  int node = 1;

  while (node < self->first_leaf)
    {
      node *= 2;
      node += self->tree[node] < self->tree[node + 1];
    }

  return node - self->first_leaf;
}

/* Computes the stored premium of the number at @index from scratch. */
static int
compute_premium (const Zini *self, int index)
{
  const MmRegions *openings = &self->openings;
  int premium = PREMIUM_BIAS - 1;
  int seen[8];
  int n_seen = 0;

  premium -= !self->done[index] && openings->roles[index] == MM_ROLE_OPENING_EDGE;
  for (int i = 0; i < 8; i++)
    {
      int neighbor = index + openings->offsets[i];
      int label = openings->labels[neighbor];
      int known = 0;

      if (self->done[neighbor])
        continue;

      premium += openings->roles[neighbor] == MM_ROLE_ISOLATED;
      premium -= openings->roles[neighbor] == MM_ROLE_MINE;
      while (known < n_seen && seen[known] != label)
        known++;
      if (label != 0 && known == n_seen)
        seen[n_seen++] = label;
    }

  return premium + n_seen;
}

static void
open_opening (Zini *self, int zero)
{
  const MmRegions *openings = &self->openings;
  GArray *pending = self->pending;

  g_array_set_size (pending, 0);
  g_array_append_val (pending, zero);
  for (guint next = 0; next < pending->len; next++)
    for (int i = 0; i < 8; i++)
      {
        int neighbor = g_array_index (pending, int, next) + openings->offsets[i];

        if (!self->done[neighbor] && openings->roles[neighbor] == MM_ROLE_ZERO)
          g_array_append_val (pending, neighbor);
        self->done[neighbor] = TRUE;
      }

  for (guint next = 0; next < pending->len; next++)
    for (int i = 0; i < 8; i++)
      {
        int neighbor = g_array_index (pending, int, next) + openings->offsets[i];

        if (openings->roles[neighbor] == MM_ROLE_OPENING_EDGE)
          set_premium (self, neighbor, compute_premium (self, neighbor));
      }
}

/* Opens a safe cell, or flags a mine. */
static void
settle (Zini *self, int index)
{
  if (self->done[index])
    return;

  self->done[index] = TRUE;
  switch (self->openings.roles[index])
    {
    case MM_ROLE_MINE:
      adjust_neighbors (self, index, +1);
      self->clicks++;
      break;
    case MM_ROLE_ISOLATED:
      adjust_neighbors (self, index, -1);
      break;
    case MM_ROLE_OPENING_EDGE:
      adjust_premium (self, index, +1);
      break;
    default:
      open_opening (self, index);
    }
}

static void
open_flag_and_chord (Zini *self, int index)
{
  self->clicks += 1 + !self->done[index];
  settle (self, index);
  for (int i = 0; i < 8; i++)
    settle (self, index + self->openings.offsets[i]);
}

static void
set_up (Zini *self, const MmLayout *layout)
{
  MmRegions *openings = &self->openings;

  mm_regions_init (openings, layout);
  mm_regions_label (openings, MM_ROLE_ZERO);
  self->first_leaf = 1 << g_bit_storage (openings->length - 1);
  self->tree = g_new0 (guint8, (gsize) 2 * self->first_leaf);
  self->pending = g_array_new (FALSE, FALSE, sizeof (int));

  /* The border counts as mines that need no flag. */
  self->done = g_malloc (openings->length);
  memset (self->done, TRUE, openings->length);
  for (int y = 0; y < layout->size.height; y++)
    memset (self->done + mm_regions_get_index (openings, 0, y), FALSE, layout->size.width);

  for (int i = 0; i < openings->length; i++)
    if (openings->roles[i] == MM_ROLE_OPENING_EDGE || openings->roles[i] == MM_ROLE_ISOLATED)
      set_premium (self, i, compute_premium (self, i));
}

int
mm_metrics_zini (const MmLayout *layout)
{
  Zini self = { 0 };

  set_up (&self, layout);
  for (int i = 0; i < self.openings.length; i++)
    {
      MmRole role = self.openings.roles[i];

      while (self.tree[1] >= PREMIUM_BIAS)
        open_flag_and_chord (&self, find_best (&self));

      if (!self.done[i] && (role == MM_ROLE_ZERO || role == MM_ROLE_ISOLATED))
        {
          self.clicks++;
          settle (&self, i);
        }
    }

  mm_regions_clear (&self.openings);
  g_array_unref (self.pending);
  g_free (self.tree);
  g_free (self.done);
  return self.clicks;
}
