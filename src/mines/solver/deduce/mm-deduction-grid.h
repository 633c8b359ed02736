/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-cell.h"
#include "mm-grade.h"
#include "mm-level.h"
#include "mm-position.h"

typedef enum
{
  MM_DEDUCTION_UNKNOWN,
  MM_DEDUCTION_SAFE, /* but still covered */
  MM_DEDUCTION_MINE,
  MM_DEDUCTION_OPEN,
  MM_DEDUCTION_MARGIN, /* off the board */
} MmDeductionState;

/* What is known of a cell. A mask has a bit for each neighbour, in reading order. */
typedef struct
{
  guint8 state;         /* an MmDeductionState */
  guint8 unknown;       /* mask of the unknown neighbours */
  guint8 numbers;       /* mask of the open neighbours whose numbers are active */
  gint8 needed;         /* the cell's number, once open, less the known mines round it */
  guint8 example;       /* whether the example layout has a mine here */
  guint8 example_mines; /* mask of the neighbours where it has one */
  guint8 queued;        /* a bit for each of the queues that the cell is in */
  guint8 marked;        /* scratch for a walk over the cells, which clears it afterwards */
} MmDeductionCell;

typedef struct
{
  int *places;
  int length;
} MmPlaceStack;

/* A queue for each grade, and one for the numbers that no grade could use. */
#define MM_DEDUCTION_GRID_N_QUEUES (MM_GRADE_HARD + 2)

/* The "partners" of a number are the cells within two steps, which can share a neighbour with it.
 * Their indices are in reading order. */
#define MM_DEDUCTION_GRID_N_PARTNERS 24

/* The deducer's knowledge of a board, updated one cell at a time. A cell's "place" is its index in
 * an array with a margin two cells wide, so that no step needs a bounds check. */
typedef struct
{
  MmBoardSize size;
  int stride;
  int n_places;
  int offsets[8]; /* from a place to each neighbour */
  int partner_offsets[MM_DEDUCTION_GRID_N_PARTNERS];
  MmDeductionCell *cells;

  int n_unknown;
  int mines_left; /* among the unknown cells */
  guint64 work;   /* steps taken so far: a measure of time that is the same on every machine */

  /* A number waits in the queue of the easiest grade not tried since it last changed. The queue of
   * MM_GRADE_NONE holds the cells found safe, for whoever can open them. */
  MmPlaceStack queues[MM_DEDUCTION_GRID_N_QUEUES];

  /*< private >*/
  MmDeductionCell *blank;
} MmDeductionGrid;

/* What one or two numbers prove: masks over the neighbours of a number. */
typedef struct
{
  guint8 safe;
  guint8 mines;
} MmFinding;

/* Creates a board of which nothing is known. */
MmDeductionGrid *mm_deduction_grid_new (MmBoardSize size);

/* Creates a board of which @position is known. */
MmDeductionGrid *mm_deduction_grid_new_for_position (const MmPosition *position);
void mm_deduction_grid_free (MmDeductionGrid *self);

/* Makes every cell unknown, and empties the example layout (see mm-layout-search.h). */
void mm_deduction_grid_reset (MmDeductionGrid *self);

/* Records that the unknown cell at @place is a mine, or is safe. */
G_GNUC_INTERNAL void mm_deduction_grid_decide (MmDeductionGrid *self, int place, gboolean mine);

/* Decides the neighbours of @number that @finding names. */
G_GNUC_INTERNAL void mm_deduction_grid_apply (MmDeductionGrid *self, int number, MmFinding finding);

/* Records that the unknown or safe cell at @place shows @number. */
void mm_deduction_grid_open (MmDeductionGrid *self, int place, int number);

/* Takes numbers from the easy queue until one proves something by itself, and decides those cells.
 * The other numbers move on to the medium queue. Returns FALSE if none proves anything. */
G_GNUC_INTERNAL gboolean mm_deduction_grid_step_easy (MmDeductionGrid *self);

/* Opens the cells that were found safe, with the numbers that the example gives them, and takes an
 * easy step. It repeats that until no step is left or no safe cell is unknown. */
void mm_deduction_grid_play_easy (MmDeductionGrid *self);

/* Makes the cell at @place unknown again. What was deduced from it stays. */
void mm_deduction_grid_forget (MmDeductionGrid *self, int place);

/* Adds @change to the number that the open cell at @place shows. */
G_GNUC_INTERNAL void mm_deduction_grid_renumber (MmDeductionGrid *self, int place, int change);

/* Sets whether layout searches must satisfy the open cell @number. They must by default. */
G_GNUC_INTERNAL void
mm_deduction_grid_set_active (MmDeductionGrid *self, int number, gboolean active);

/* Puts a mine at @place in the example, or takes it away. */
void mm_deduction_grid_flip_example (MmDeductionGrid *self, int place);

/* Returns a bit for the index of each active partner that shares an unknown cell with @number. */
guint mm_deduction_grid_find_partners (const MmDeductionGrid *self, int number);

/* Gives what @number and its partner @index, both constraints, prove about the cells that they do
 * not share. Returns FALSE if they prove nothing. */
gboolean mm_deduction_grid_compare (const MmDeductionGrid *self,
                                    int number,
                                    int index,
                                    MmFinding *own,
                                    MmFinding *other);

/* Returns the place of partner @index of @number. */
static inline int
mm_deduction_grid_get_partner (const MmDeductionGrid *self, int number, int index)
{
  return number + self->partner_offsets[index];
}

/* Removes the first neighbour from *@mask, which is not empty, and returns its place. */
static inline int
mm_deduction_grid_take_neighbor (const MmDeductionGrid *self, int place, guint *mask)
{
  int direction = __builtin_ctz (*mask);

  *mask &= *mask - 1;
  return place + self->offsets[direction];
}

static inline int
mm_deduction_grid_get_place (const MmDeductionGrid *self, MmCell cell)
{
  return (cell.y + 2) * self->stride + cell.x + 2;
}

static inline MmCell
mm_deduction_grid_get_cell (const MmDeductionGrid *self, int place)
{
  return (MmCell){ place % self->stride - 2, place / self->stride - 2 };
}

/* Returns the index in a position or a layout of the cell at @place. */
static inline int
mm_deduction_grid_get_index (const MmDeductionGrid *self, int place)
{
  MmCell cell = mm_deduction_grid_get_cell (self, place);

  return cell.y * self->size.width + cell.x;
}

/* Tells whether @entry is a number that still touches an unknown cell. */
static inline gboolean
mm_deduction_cell_is_constraint (const MmDeductionCell *entry)
{
  return entry->state == MM_DEDUCTION_OPEN && entry->unknown != 0;
}

/* Returns what the number @entry proves by itself. */
static inline MmFinding
mm_deduction_cell_deduce (const MmDeductionCell *entry)
{
  int n_unknown = mm_mask_sizes[entry->unknown];

  return (MmFinding){
    .safe = entry->needed == 0 ? entry->unknown : 0,
    .mines = entry->needed == n_unknown ? entry->unknown : 0,
  };
}

/* Adds @place, whose cell is @entry, to the @stack of @queue if it is @wanted there and not there
 * yet. A processor cannot predict either condition, so neither is a branch: the place is always
 * written past the end, where there is room because the margin is never queued. */
static inline void
mm_place_stack_offer (MmPlaceStack *stack,
                      int queue,
                      int place,
                      MmDeductionCell *entry,
                      gboolean wanted)
{
  int length = stack->length;
  int added = wanted & ~(entry->queued >> queue);

  stack->places[length] = place;
  stack->length = length + added;
  entry->queued |= added << queue;
}

/* Adds @place to @queue, unless it is there. */
static inline void
mm_deduction_grid_enqueue (MmDeductionGrid *self, int queue, int place)
{
  mm_place_stack_offer (&self->queues[queue], queue, place, &self->cells[place], TRUE);
}

/* Removes and returns entry @index of @queue. The last entry takes its place. */
static inline int
mm_deduction_grid_remove_queued (MmDeductionGrid *self, int queue, int index)
{
  MmPlaceStack *stack = &self->queues[queue];
  int place = stack->places[index];

  stack->places[index] = stack->places[--stack->length];
  self->cells[place].queued &= ~(1 << queue);
  return place;
}

/* Removes and returns the newest entry of @queue, or returns 0 if it is empty. */
static inline int
mm_deduction_grid_dequeue (MmDeductionGrid *self, int queue)
{
  int length = self->queues[queue].length;

  return length > 0 ? mm_deduction_grid_remove_queued (self, queue, length - 1) : 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmDeductionGrid, mm_deduction_grid_free)
