/* SPDX-License-Identifier: GPL-3.0-or-later */

/* When deduction is stuck, a number is chosen that is close to proving something, and a mine is
 * added to or removed from its unknown neighbours to bring it closer. The opposite change elsewhere
 * keeps the mine count. It is mostly made in the interior, where it changes no visible number.
 *
 * A change also alters numbers that earlier deductions relied on. The pass plays on regardless, and
 * the next pass repairs the few places that broke. So a pass takes time in proportion to the board,
 * and the number of passes grows only slowly with it. */

#include "mm-layout-repair.h"

/* The number to repair is the best of this many random ones. */
#define N_CANDIDATES 4

/* One counterpart in this many is taken from anywhere, so that passes cannot undo each other. */
#define ANYWHERE_ODDS 16

/* How often a cell is drawn in search of a kind of cell, before settling for a worse kind. */
#define N_DRAWS 32

/* After this many passes, repairs lean more and more towards taking mines away. */
#define UNBIASED_PASSES 100

typedef struct
{
  MmSolvabilityCheck *check;
  MmDeductionGrid *grid;
  MmRandom *random;
  int stuck_queue;
  guint pass;
  MmPlaceStack unknown; /* every unknown cell, and some that have been decided since */
} Repair;

/* Returns a random unknown cell, of which there is at least one. */
static int
draw_unknown (Repair *self)
{
  MmPlaceStack *unknown = &self->unknown;

  for (;;)
    {
      guint32 index = mm_random_below (self->random, unknown->length);
      int place = unknown->places[index];

      if (self->grid->cells[place].state == MM_DEDUCTION_UNKNOWN)
        return place;

      unknown->places[index] = unknown->places[--unknown->length];
    }
}

/* Returns a random number that touches an unknown cell, or 0 if none does. */
static int
draw_stuck_number (Repair *self)
{
  const MmPlaceStack *stuck = &self->grid->queues[self->stuck_queue];

  while (stuck->length > 0)
    {
      int index = (int) mm_random_below (self->random, stuck->length);

      if (mm_deduction_cell_is_constraint (&self->grid->cells[stuck->places[index]]))
        return stuck->places[index];

      mm_deduction_grid_remove_queued (self->grid, self->stuck_queue, index);
    }

  return 0;
}

static gboolean
is_near_start (const Repair *self, int place)
{
  MmCell cell = mm_deduction_grid_get_cell (self->grid, place);

  return ABS (cell.x - self->check->start.x) <= 1 && ABS (cell.y - self->check->start.y) <= 1;
}

/* Returns a cell to flip the other way than @place, or 0 if none turned up. */
static int
find_counterpart (Repair *self, int place)
{
  const MmDeductionCell *cells = self->grid->cells;
  gboolean anywhere = mm_random_below (self->random, ANYWHERE_ODDS) == 0;

  for (int i = 0; i < N_DRAWS && !anywhere; i++)
    {
      int other = draw_unknown (self);

      if (cells[other].numbers == 0 && cells[other].example != cells[place].example)
        return other;
    }

  for (int i = 0; i < N_DRAWS; i++)
    {
      int other = (int) mm_random_below (self->random, self->grid->n_places);

      if (cells[other].state != MM_DEDUCTION_MARGIN &&
          cells[other].example != cells[place].example && !is_near_start (self, other))
        return other;
    }

  return 0;
}

/* Returns how many flips would make all of a number's unknown cells alike. */
static int
count_flips (const MmDeductionCell *number)
{
  return MIN (number->needed, mm_mask_sizes[number->unknown] - number->needed);
}

/* Tells whether the unknown cells hold more than their share of the mines. */
static gboolean
is_crowded (const MmDeductionGrid *grid)
{
  return (gint64) grid->mines_left * grid->size.width * grid->size.height >
         (gint64) grid->size.mines * grid->n_unknown;
}

/* Returns the cell to flip for the sake of the stuck @number. */
static int
choose_cell (Repair *self, int number)
{
  const MmDeductionCell *entry = &self->grid->cells[number];
  int n_safe = mm_mask_sizes[entry->unknown] - entry->needed;
  gboolean fill = n_safe == entry->needed ? is_crowded (self->grid) : n_safe < entry->needed;
  guint cells;

  /* After many passes, the board is too dense for an even spread, so mines are moved off the
   * frontier. */
  if (mm_random_below (self->random, UNBIASED_PASSES) + UNBIASED_PASSES < self->pass)
    fill = FALSE;

  cells = entry->unknown & (fill ? ~entry->example_mines : entry->example_mines);
  for (guint32 skip = mm_random_below (self->random, mm_mask_sizes[cells]); skip > 0; skip--)
    cells &= cells - 1;

  return mm_deduction_grid_take_neighbor (self->grid, number, &cells);
}

static void
exchange (Repair *self, int place, int other)
{
  if (other == 0 || is_near_start (self, place) || is_near_start (self, other))
    return;

  mm_solvability_check_flip (self->check, place);
  mm_solvability_check_flip (self->check, other);
}

/* Handles unknown cells that known mines enclose completely, by moving one of those mines away. */
static void
breach_wall (Repair *self)
{
  const MmDeductionGrid *grid = self->grid;
  MmCell start = self->check->start;
  int safe;
  int wall;

  do
    safe = draw_unknown (self);
  while (grid->cells[safe].example);

  for (wall = safe; grid->cells[wall].state == MM_DEDUCTION_UNKNOWN;)
    {
      MmCell cell = mm_deduction_grid_get_cell (grid, wall);

      wall += CLAMP (start.y - cell.y, -1, 1) * grid->stride + CLAMP (start.x - cell.x, -1, 1);
    }

  exchange (self, wall, find_counterpart (self, wall));
}

static void
move_a_mine (Repair *self)
{
  int number = draw_stuck_number (self);
  int place;

  if (number == 0)
    {
      breach_wall (self);
      return;
    }

  for (int i = 1; i < N_CANDIDATES; i++)
    {
      int candidate = draw_stuck_number (self);

      if (count_flips (&self->grid->cells[candidate]) < count_flips (&self->grid->cells[number]))
        number = candidate;
    }

  place = choose_cell (self, number);
  exchange (self, place, find_counterpart (self, place));
}

gboolean
mm_layout_repair_pass (MmSolvabilityCheck *check,
                       MmGrade limit,
                       guint pass,
                       guint64 max_work,
                       MmRandom *random,
                       MmProgress *progress)
{
  MmDeductionGrid *grid = check->grid;
  g_autofree int *unknown = g_new0 (int, grid->n_places);
  Repair self = { check, grid, random, (int) limit + 1, pass, { unknown, 0 } };

  mm_solvability_check_advance (check, limit);
  if (mm_solvability_check_count_remaining (check) == 0)
    return TRUE;

  for (int place = 0; place < grid->n_places; place++)
    if (grid->cells[place].state == MM_DEDUCTION_UNKNOWN)
      unknown[self.unknown.length++] = place;

  while (mm_solvability_check_count_remaining (check) > 0 && grid->work < max_work &&
         mm_progress_check (progress, NULL))
    {
      move_a_mine (&self);
      grid->work += N_DRAWS;
      mm_solvability_check_advance (check, limit);
    }

  return FALSE;
}
