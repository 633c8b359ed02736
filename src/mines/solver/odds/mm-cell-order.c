/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cost of counting grows exponentially with the number of clues that are begun and not yet
 * finished, so the sweep always finishes the one with the fewest sites left, and of those the
 * oldest. That follows a frontier along its length, and crosses a patch of clues as a front. */

#include "mm-cell-order.h"

#define NEXT_ROUND MM_CELL_ORDER_SLOTS

static gboolean
was_met (const MmCellOrder *self, int site)
{
  return self->marks.data[site] >= self->round;
}

static void
add_need (MmNeeds *needs, int slot, int amount)
{
  needs->words[slot / 16] += (guint64) amount << (slot % 16 * 4);
}

static void
begin_clue (MmCellOrder *self, int clue, MmGroup *group)
{
  const MmSite *site = &self->terrain->sites[clue];
  int slot = 0;

  if (clue != self->free_clue)
    {
      guint32 vacant = ~(self->used_slots | (self->free_clue != 0));

      if (vacant == 0)
        {
          self->overflowed = TRUE;
          return;
        }

      slot = __builtin_ctz (vacant);
      self->used_slots |= 1U << slot;
    }

  self->marks.data[clue] = self->round + slot;
  self->clues[slot] = clue;
  self->left[slot] = mm_counting_grid_count (site->unknown);
  self->ages[slot] = self->clock++;
  add_need (&group->begun, slot, clue == self->free_clue ? self->left[slot] : site->need);
}

/* Gives @group its slots. Those of the clues that it finishes are free for the next group. */
static void
attach_clues (MmCellOrder *self, MmGroup *group)
{
  int site = group->sites[0];
  guint32 finished = 0;

  group->n_clues = 0;
  group->begun = group->unit = (MmNeeds){ 0 };

  MM_COUNTING_GRID_FOREACH (clue, self->terrain, site, self->terrain->sites[site].clues)
    {
      int slot;

      if (!was_met (self, clue))
        begin_clue (self, clue, group);
      if (self->overflowed)
        return;

      slot = (int) (self->marks.data[clue] - self->round);
      self->left[slot] -= group->size;
      finished |= (guint32) (self->left[slot] == 0) << slot;

      add_need (&group->unit, slot, 1);
      group->slots[group->n_clues] = slot;
      group->room[group->n_clues++] = clue == self->free_clue ? 8 : self->left[slot];
    }

  self->used_slots &= ~finished;
}

/* Returns the clues round the neighbour of a site in @direction, as bits of the 5 × 5 square round
 * that site: a form in which those of different neighbours can be compared. */
static guint32
place_clues (guint8 clues, int direction)
{
  static const int corners[8] = { 0, 1, 2, 5, 7, 10, 11, 12 };
  guint32 square = (clues & 7) | (clues & 8) << 2 | (clues & 16) << 3 | (clues & 0xe0) << 5;

  return square << corners[direction];
}

/* Sorts the sites that @clue has left into groups. */
static void
gather_groups (MmCellOrder *self, int clue)
{
  const MmCountingGrid *terrain = self->terrain;
  guint32 signatures[8];

  self->n_ready = self->n_taken = 0;

  for (int rest = terrain->sites[clue].unknown; rest != 0; rest &= rest - 1)
    {
      int direction = __builtin_ctz (rest);
      int site = clue + terrain->steps[direction];
      int i = 0;

      if (was_met (self, site))
        continue;
      self->marks.data[site] = self->round;

      signatures[self->n_ready] = place_clues (terrain->sites[site].clues, direction);
      while (signatures[i] != signatures[self->n_ready])
        i++;
      if (i == self->n_ready)
        self->ready[self->n_ready++].size = 0;

      self->ready[i].sites[self->ready[i].size++] = site;
    }
}

/* Returns a clue beside a seed that is still to be taken, or 0. */
static int
find_fresh_clue (MmCellOrder *self)
{
  for (; self->n_seeds > 0; self->n_seeds--)
    {
      int seed = self->seeds[self->n_seeds - 1];
      const MmSite *site = &self->terrain->sites[seed];

      if (site->kind == MM_SITE_UNKNOWN && site->clues != 0 && !was_met (self, seed))
        return seed + self->terrain->steps[__builtin_ctz (site->clues)];
    }

  return 0;
}

static int
choose_clue (MmCellOrder *self)
{
  int best;

  if (self->used_slots == 0)
    return find_fresh_clue (self);

  best = __builtin_ctz (self->used_slots);
  for (guint32 rest = self->used_slots & (self->used_slots - 1); rest != 0; rest &= rest - 1)
    {
      int slot = __builtin_ctz (rest);

      if (self->left[slot] < self->left[best] ||
          (self->left[slot] == self->left[best] && self->ages[slot] < self->ages[best]))
        best = slot;
    }

  return self->clues[best];
}

void
mm_cell_order_clear (MmCellOrder *self)
{
  g_free (self->marks.data);
  *self = (MmCellOrder){ 0 };
}

void
mm_cell_order_start (MmCellOrder *self,
                     const MmCountingGrid *terrain,
                     const int *seeds,
                     int n_seeds,
                     int free_clue)
{
  if (self->marks.len != terrain->n_sites || self->round > G_MAXINT32)
    {
      memset (mm_vector_reset (&self->marks, terrain->n_sites), 0,
              terrain->n_sites * sizeof (guint32));
      self->round = 0;
    }

  self->round += NEXT_ROUND;
  self->terrain = terrain;
  self->seeds = seeds;
  self->n_seeds = n_seeds;
  self->free_clue = free_clue;
  self->used_slots = 0;
  self->clock = 0;
  self->n_ready = self->n_taken = 0;
  self->overflowed = FALSE;
}

const MmGroup *
mm_cell_order_next (MmCellOrder *self)
{
  MmGroup *group;

  if (self->n_taken == self->n_ready)
    {
      int clue = choose_clue (self);

      if (clue == 0)
        return NULL;
      gather_groups (self, clue);
    }

  group = &self->ready[self->n_taken++];
  attach_clues (self, group);

  return self->overflowed ? NULL : group;
}
