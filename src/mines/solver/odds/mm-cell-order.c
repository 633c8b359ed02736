/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cost of counting grows exponentially with the number of partly counted constraints. So the
 * next constraint to finish is always the one with the fewest cells left, and of those the oldest.
 * This follows a thin frontier along its length, and crosses a wide one from side to side. */

#include "mm-cell-order.h"

#define NEXT_ROUND MM_CELL_ORDER_SLOTS

static gboolean
was_met (const MmCellOrder *self, int cell)
{
  return self->marks.data[cell] >= self->round;
}

static void
add_need (MmNeeds *needs, int slot, int amount)
{
  needs->words[slot / 16] += (guint64) amount << (slot % 16 * 4);
}

static void
begin_constraint (MmCellOrder *self, int constraint, MmGroup *group)
{
  const MmCountingCell *cell = &self->grid->cells[constraint];
  int slot = 0;

  if (constraint != self->free_constraint)
    {
      guint32 vacant = ~(self->used_slots | (self->free_constraint != 0));

      if (vacant == 0)
        {
          self->overflowed = TRUE;
          return;
        }

      slot = __builtin_ctz (vacant);
      self->used_slots |= 1U << slot;
    }

  self->marks.data[constraint] = self->round + slot;
  self->constraints[slot] = constraint;
  self->left[slot] = mm_mask_sizes[cell->unknown];
  self->ages[slot] = self->clock++;
  add_need (&group->begun, slot,
            constraint == self->free_constraint ? self->left[slot] : cell->need);
}

/* Gives @group its slots. Those of the constraints that it finishes are free for the next group. */
static void
attach_constraints (MmCellOrder *self, MmGroup *group)
{
  int cell = group->cells[0];
  guint32 finished = 0;

  group->n_constraints = 0;
  group->begun = group->unit = (MmNeeds){ 0 };

  MM_COUNTING_GRID_FOREACH (constraint, self->grid, cell, self->grid->cells[cell].constraints)
    {
      int slot;

      if (!was_met (self, constraint))
        begin_constraint (self, constraint, group);
      if (self->overflowed)
        return;

      slot = (int) (self->marks.data[constraint] - self->round);
      self->left[slot] -= group->size;
      finished |= (guint32) (self->left[slot] == 0) << slot;

      add_need (&group->unit, slot, 1);
      group->slots[group->n_constraints] = slot;
      group->room[group->n_constraints++] =
          constraint == self->free_constraint ? 8 : self->left[slot];
    }

  self->used_slots &= ~finished;
}

/* Sorts the cells that @constraint has left into groups. */
static void
gather_groups (MmCellOrder *self, int constraint)
{
  const MmCountingGrid *grid = self->grid;
  guint32 signatures[8];

  self->n_ready = self->n_taken = 0;

  for (int rest = grid->cells[constraint].unknown; rest != 0; rest &= rest - 1)
    {
      int direction = __builtin_ctz (rest);
      int cell = constraint + grid->offsets[direction];
      int i = 0;

      if (was_met (self, cell))
        continue;
      self->marks.data[cell] = self->round;

      signatures[self->n_ready] =
          mm_mask_place_in_square (grid->cells[cell].constraints, direction);
      while (signatures[i] != signatures[self->n_ready])
        i++;
      if (i == self->n_ready)
        self->ready[self->n_ready++].size = 0;

      self->ready[i].cells[self->ready[i].size++] = cell;
    }
}

/* Returns a constraint beside a seed that is still to be taken, or 0. */
static int
find_fresh_constraint (MmCellOrder *self)
{
  for (; self->n_seeds > 0; self->n_seeds--)
    {
      int seed = self->seeds[self->n_seeds - 1];
      const MmCountingCell *cell = &self->grid->cells[seed];

      if (cell->kind == MM_COUNTING_UNKNOWN && cell->constraints != 0 && !was_met (self, seed))
        return seed + self->grid->offsets[__builtin_ctz (cell->constraints)];
    }

  return 0;
}

static int
choose_constraint (MmCellOrder *self)
{
  int best;

  if (self->used_slots == 0)
    return find_fresh_constraint (self);

  best = __builtin_ctz (self->used_slots);
  for (guint32 rest = self->used_slots & (self->used_slots - 1); rest != 0; rest &= rest - 1)
    {
      int slot = __builtin_ctz (rest);

      if (self->left[slot] < self->left[best] ||
          (self->left[slot] == self->left[best] && self->ages[slot] < self->ages[best]))
        best = slot;
    }

  return self->constraints[best];
}

void
mm_cell_order_clear (MmCellOrder *self)
{
  g_free (self->marks.data);
  *self = (MmCellOrder){ 0 };
}

void
mm_cell_order_start (MmCellOrder *self,
                     const MmCountingGrid *grid,
                     const int *seeds,
                     int n_seeds,
                     int free_constraint)
{
  if (self->marks.len != grid->n_cells || self->round > G_MAXINT32)
    {
      memset (mm_vector_reset (&self->marks, grid->n_cells), 0, grid->n_cells * sizeof (guint32));
      self->round = 0;
    }

  self->round += NEXT_ROUND;
  self->grid = grid;
  self->seeds = seeds;
  self->n_seeds = n_seeds;
  self->free_constraint = free_constraint;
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
      int constraint = choose_constraint (self);

      if (constraint == 0)
        return NULL;
      gather_groups (self, constraint);
    }

  group = &self->ready[self->n_taken++];
  attach_constraints (self, group);

  return self->overflowed ? NULL : group;
}
