/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-counting-grid.h"

#include "mm-vector.h"

typedef MM_VECTOR (int) Cells;

static void
resize (MmCountingGrid *self, int width, int height)
{
  int stride = width + 2;
  int n_cells = stride * (height + 2);

  if (n_cells != self->n_cells)
    self->cells = g_renew (MmCountingCell, self->cells, n_cells);

  self->stride = stride;
  self->n_cells = n_cells;
  mm_neighbors_get_offsets (stride, self->offsets);
}

static void
copy_cells (MmCountingGrid *self, const MmPosition *position)
{
  const guint8 *index = position->cells;

  for (int cell = 0; cell < self->n_cells; cell++)
    self->cells[cell] = (MmCountingCell){ .kind = MM_COUNTING_BORDER };

  self->n_unknown = 0;
  self->mines_left = position->mine_count;

  for (int y = 1; y <= position->height; y++)
    for (int x = 1; x <= position->width; x++, index++)
      {
        MmCountingCell *cell = &self->cells[y * self->stride + x];

        if (*index < MM_POSITION_COVERED)
          *cell = (MmCountingCell){ .kind = MM_COUNTING_OPEN, .need = (gint8) *index };
        else
          cell->kind = *index == MM_POSITION_MINE ? MM_COUNTING_MINE : MM_COUNTING_UNKNOWN;

        self->n_unknown += cell->kind == MM_COUNTING_UNKNOWN;
        self->mines_left -= cell->kind == MM_COUNTING_MINE;
      }
}

static void
link_cells (MmCountingGrid *self)
{
  MmCountingCell *end = self->cells + self->n_cells;
  int stride = self->stride;

  for (MmCountingCell *here = self->cells; here < end; here++)
    if (here->kind == MM_COUNTING_MINE)
      for (int d = 0; d < 8; d++)
        here[mm_neighbors_get_offset (stride, d)].need--;
    else if (here->kind == MM_COUNTING_UNKNOWN)
      {
        int constraints = 0;

        for (int d = 0; d < 8; d++)
          {
            MmCountingCell *neighbor = here + mm_neighbors_get_offset (stride, d);

            neighbor->unknown |= 0x80 >> d;
            constraints |= (neighbor->kind == MM_COUNTING_OPEN) << d;
          }
        here->constraints = constraints;
      }
}

/* Settles the neighbours of @constraint if it needs all of them or none, and adds the constraints
 * that this affects to @pending. */
static gboolean
apply_constraint (MmCountingGrid *self, int constraint, Cells *pending)
{
  MmCountingCell before = self->cells[constraint];

  if (before.need != 0 && before.need != mm_mask_sizes[before.unknown])
    return mm_counting_grid_can_satisfy (self, constraint);

  MM_COUNTING_GRID_FOREACH (cell, self, constraint, before.unknown)
    {
      mm_counting_grid_settle (self, cell, before.need == 0 ? MM_COUNTING_SAFE : MM_COUNTING_MINE);
      MM_COUNTING_GRID_FOREACH (other, self, cell, self->cells[cell].constraints)
        *mm_vector_grow (pending, 1) = other;
    }

  return TRUE;
}

static gboolean
apply_constraints (MmCountingGrid *self)
{
  Cells pending = { 0 };
  gboolean possible = TRUE;

  for (int cell = 0; possible && cell < self->n_cells; cell++)
    {
      const MmCountingCell *here = &self->cells[cell];

      if (here->kind != MM_COUNTING_OPEN || (here->unknown == 0 && here->need == 0))
        continue;

      possible = apply_constraint (self, cell, &pending);
      while (possible && pending.len > 0)
        possible = apply_constraint (self, pending.data[--pending.len], &pending);
    }

  g_free (pending.data);

  return possible;
}

void
mm_counting_grid_clear (MmCountingGrid *self)
{
  g_free (self->cells);
  *self = (MmCountingGrid){ 0 };
}

gboolean
mm_counting_grid_load (MmCountingGrid *self, const MmPosition *position)
{
  resize (self, position->width, position->height);
  copy_cells (self, position);
  link_cells (self);

  return apply_constraints (self) && self->mines_left >= 0 && self->mines_left <= self->n_unknown;
}

void
mm_counting_grid_assign (MmCountingGrid *self, const MmCountingGrid *other)
{
  MmCountingCell *cells = g_renew (MmCountingCell, self->cells, other->n_cells);

  *self = *other;
  self->cells = memcpy (cells, other->cells, other->n_cells * sizeof (MmCountingCell));
}

/* Tells the neighbours of @cell that it has become a @kind (@sign 1) or ceased to be (-1). */
static void
toggle (MmCountingGrid *self, int cell, MmCountingState kind, int sign)
{
  int mines = kind == MM_COUNTING_MINE ? sign : 0;
  MmCountingCell *here = &self->cells[cell];
  int stride = self->stride;

  for (int d = 0; d < 8; d++)
    {
      MmCountingCell *neighbor = here + mm_neighbors_get_offset (stride, d);

      neighbor->unknown ^= 0x80 >> d;
      if (kind == MM_COUNTING_MINE)
        neighbor->need = (gint8) (neighbor->need - sign);
      else if (kind == MM_COUNTING_OPEN)
        neighbor->constraints ^= 0x80 >> d;
    }

  self->n_unknown -= sign;
  self->mines_left -= mines;
}

void
mm_counting_grid_settle (MmCountingGrid *self, int cell, MmCountingState kind)
{
  toggle (self, cell, kind, 1);
  self->cells[cell].kind = kind;
}

void
mm_counting_grid_unsettle (MmCountingGrid *self, int cell)
{
  toggle (self, cell, self->cells[cell].kind, -1);
  self->cells[cell].kind = MM_COUNTING_UNKNOWN;
}
