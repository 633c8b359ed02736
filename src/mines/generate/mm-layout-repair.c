/* SPDX-License-Identifier: GPL-3.0-or-later */

/* When deduction is stuck, a number is chosen that is close to proving something, and one of its
 * unknown cells is flipped to bring it closer. An opposite flip keeps the mine count: mostly among
 * the cells that no number touches, since that changes nothing already seen.
 *
 * A flip also changes numbers that earlier deductions relied on. Rather than start again each
 * time, the pass plays on, and the next pass mends the few places that broke. So a pass takes time
 * in proportion to the board, and the number of passes grows only slowly with it. */

#include "mm-layout-repair.h"

/* The number to relieve is the best of this many. */
#define N_CONTENDERS 4

/* One counterpart in this many is taken from anywhere, so that passes cannot undo each other. */
#define ANYWHERE_ODDS 16

/* How often a cell is drawn in search of a kind of cell, before settling for a worse kind. */
#define N_DRAWS 32

/* After this many passes, repairs lean more and more towards taking mines away. */
#define PATIENCE 100

typedef struct
{
  MmSolvabilityCheck *trial;
  MmDeductionGrid *facts;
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

      if (self->facts->at[place].state == MM_FACT_UNKNOWN)
        return place;

      unknown->places[index] = unknown->places[--unknown->length];
    }
}

/* Returns a random number that touches an unknown cell, or 0 if none does. */
static int
draw_stuck_number (Repair *self)
{
  const MmPlaceStack *stuck = &self->facts->queues[self->stuck_queue];

  while (stuck->length > 0)
    {
      int index = (int) mm_random_below (self->random, stuck->length);

      if (mm_fact_is_live (&self->facts->at[stuck->places[index]]))
        return stuck->places[index];

      mm_deduction_grid_remove_queued (self->facts, self->stuck_queue, index);
    }

  return 0;
}

static gboolean
is_near_start (const Repair *self, int place)
{
  MmCell cell = mm_deduction_grid_get_cell (self->facts, place);

  return ABS (cell.x - self->trial->start.x) <= 1 && ABS (cell.y - self->trial->start.y) <= 1;
}

/* Returns a cell to flip the other way than @place, or 0 if none turned up. */
static int
find_counterpart (Repair *self, int place)
{
  const MmFact *at = self->facts->at;
  gboolean anywhere = mm_random_below (self->random, ANYWHERE_ODDS) == 0;

  for (int i = 0; i < N_DRAWS && !anywhere; i++)
    {
      int other = draw_unknown (self);

      if (at[other].numbers == 0 && at[other].example != at[place].example)
        return other;
    }

  for (int i = 0; i < N_DRAWS; i++)
    {
      int other = (int) mm_random_below (self->random, self->facts->n_places);

      if (at[other].state != MM_FACT_MARGIN && at[other].example != at[place].example &&
          !is_near_start (self, other))
        return other;
    }

  return 0;
}

/* Returns how many flips would make all of a number's unknown cells alike. */
static int
count_flips (const MmFact *number)
{
  return MIN (number->needed, mm_mask_sizes[number->unknown] - number->needed);
}

/* Tells whether the unknown cells hold more than their share of the mines. */
static gboolean
is_crowded (const MmDeductionGrid *facts)
{
  return (gint64) facts->mines_left * facts->size.width * facts->size.height >
         (gint64) facts->size.mines * facts->n_unknown;
}

/* Returns the cell to flip for the sake of the stuck @number. */
static int
choose_cell (Repair *self, int number)
{
  const MmFact *fact = &self->facts->at[number];
  int n_safe = mm_mask_sizes[fact->unknown] - fact->needed;
  gboolean fill = n_safe == fact->needed ? is_crowded (self->facts) : n_safe < fact->needed;
  guint cells;

  /* A board that resists is too dense for an even spread: push mines out into a solid mass. */
  if (mm_random_below (self->random, PATIENCE) + PATIENCE < self->pass)
    fill = FALSE;

  cells = fact->unknown & (fill ? ~fact->example_mines : fact->example_mines);
  for (guint32 skip = mm_random_below (self->random, mm_mask_sizes[cells]); skip > 0; skip--)
    cells &= cells - 1;

  return mm_deduction_grid_take_neighbor (self->facts, number, &cells);
}

static void
exchange (Repair *self, int place, int other)
{
  if (other == 0 || is_near_start (self, place) || is_near_start (self, other))
    return;

  mm_solvability_check_flip (self->trial, place);
  mm_solvability_check_flip (self->trial, other);
}

/* Known mines wall in all the unknown cells: moves one of them to a safe cell behind the wall. */
static void
breach_wall (Repair *self)
{
  const MmDeductionGrid *facts = self->facts;
  MmCell start = self->trial->start;
  int safe;
  int wall;

  do
    safe = draw_unknown (self);
  while (facts->at[safe].example);

  for (wall = safe; facts->at[wall].state == MM_FACT_UNKNOWN;)
    {
      MmCell cell = mm_deduction_grid_get_cell (facts, wall);

      wall += CLAMP (start.y - cell.y, -1, 1) * facts->stride + CLAMP (start.x - cell.x, -1, 1);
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

  for (int i = 1; i < N_CONTENDERS; i++)
    {
      int contender = draw_stuck_number (self);

      if (count_flips (&self->facts->at[contender]) < count_flips (&self->facts->at[number]))
        number = contender;
    }

  place = choose_cell (self, number);
  exchange (self, place, find_counterpart (self, place));
}

gboolean
mm_layout_repair_pass (MmSolvabilityCheck *trial,
                       MmGrade limit,
                       guint pass,
                       guint64 max_work,
                       MmRandom *random,
                       MmProgress *progress)
{
  MmDeductionGrid *facts = trial->facts;
  g_autofree int *unknown = g_new0 (int, facts->n_places);
  Repair self = { trial, facts, random, (int) limit + 1, pass, { unknown, 0 } };

  mm_solvability_check_advance (trial, limit);
  if (mm_solvability_check_count_remaining (trial) == 0)
    return TRUE;

  for (int place = 0; place < facts->n_places; place++)
    if (facts->at[place].state == MM_FACT_UNKNOWN)
      unknown[self.unknown.length++] = place;

  while (mm_solvability_check_count_remaining (trial) > 0 && facts->work < max_work &&
         mm_progress_check (progress, NULL))
    {
      move_a_mine (&self);
      facts->work += N_DRAWS;
      mm_solvability_check_advance (trial, limit);
    }

  return FALSE;
}
