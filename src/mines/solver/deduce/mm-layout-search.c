/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This backtracking search assumes values for as few cells as it can, and leaves the rest as in the
 * example layout. It propagates each assumption, and branches only at a violated constraint, the
 * oldest first. It therefore usually ends within a dozen steps, however long the frontier is. The
 * worst case is exponential, so each search has a limit on its steps. */

#include "mm-layout-search.h"

#define MAX_STEPS 50000

typedef struct
{
  int place;
  gboolean mine;
} Assumption;

/* An assumption whose opposite is still to be tried, and how far the search had come by then. */
typedef struct
{
  int n_assumed;
  int n_satisfied;
} Branch;

typedef struct
{
  const int *places;
  int n_places;
  int min;
  int max;
} Quota;

struct _MmLayoutSearch
{
  MmDeductionGrid *grid;
  Assumption *trail;
  Branch *branches;
  MmPlaceStack changes;

  int n_assumed;
  int n_propagated; /* the assumptions whose consequences have been drawn */
  int n_satisfied;  /* the assumptions next to which no constraint is violated */
  int n_branches;
};

/* Takes the cell at @place out of its neighbours' unknown cells, or puts it back, and adds @change
 * to their needs. Only the active numbers matter, but updating all eight is quicker than choosing.
 */
static inline void
toggle (MmDeductionGrid *grid, int place, int change)
{
  MmDeductionCell *entry = &grid->cells[place];
  int stride = grid->stride;

  for (int direction = 0; direction < 8; direction++)
    {
      MmDeductionCell *neighbor = entry + mm_neighbors_get_offset (stride, direction);

      neighbor->unknown ^= 0x80 >> direction;
      neighbor->needed = (gint8) (neighbor->needed + change);
    }
}

static inline void
assume (MmLayoutSearch *self, int place, gboolean mine)
{
  MmDeductionGrid *grid = self->grid;

  toggle (grid, place, -mine);
  grid->cells[place].state = mine ? MM_DEDUCTION_MINE : MM_DEDUCTION_SAFE;
  self->trail[self->n_assumed++] = (Assumption){ place, mine };
  grid->work++;
}

static void
retract (MmLayoutSearch *self, int n_kept)
{
  MmDeductionGrid *grid = self->grid;

  while (self->n_assumed > n_kept)
    {
      Assumption last = self->trail[--self->n_assumed];

      grid->cells[last.place].state = MM_DEDUCTION_UNKNOWN;
      toggle (grid, last.place, last.mine);
    }

  self->n_propagated = n_kept;
}

static gboolean
can_be_met (const MmDeductionCell *number)
{
  return number->needed >= 0 && number->needed <= mm_mask_sizes[number->unknown];
}

/* Assumes all that single numbers force. Returns FALSE at one that cannot be met. */
static gboolean
propagate (MmLayoutSearch *self)
{
  MmDeductionGrid *grid = self->grid;

  while (self->n_propagated < self->n_assumed)
    {
      int place = self->trail[self->n_propagated++].place;

      for (guint numbers = grid->cells[place].numbers; numbers != 0;)
        {
          int number = mm_deduction_grid_take_neighbor (grid, place, &numbers);
          MmFinding forced = mm_deduction_cell_deduce (&grid->cells[number]);

          if (!can_be_met (&grid->cells[number]))
            return FALSE;

          for (guint cells = forced.safe | forced.mines; cells != 0;)
            assume (self, mm_deduction_grid_take_neighbor (grid, number, &cells),
                    forced.mines != 0);
        }
    }

  return TRUE;
}

/* Returns a cell whose flip would bring @number closer to being met, or 0 if it is met. */
static int
find_cell_to_flip (const MmDeductionGrid *grid, int number)
{
  const MmDeductionCell *entry = &grid->cells[number];
  guint mines = entry->unknown & entry->example_mines;
  guint choices = mm_mask_sizes[mines] > entry->needed ? mines : entry->unknown & ~mines;

  if (mm_mask_sizes[mines] == entry->needed)
    return 0;

  return mm_deduction_grid_take_neighbor (grid, number, &choices);
}

static int
find_oldest_cell_to_flip (MmLayoutSearch *self)
{
  const MmDeductionGrid *grid = self->grid;

  for (; self->n_satisfied < self->n_assumed; self->n_satisfied++)
    {
      int place = self->trail[self->n_satisfied].place;

      for (guint numbers = grid->cells[place].numbers; numbers != 0;)
        {
          int flip =
              find_cell_to_flip (grid, mm_deduction_grid_take_neighbor (grid, place, &numbers));

          if (flip != 0)
            return flip;
        }
    }

  return 0;
}

/* As find_cell_to_flip(), for the total number of mines. Returns -1 if no flip can help. */
static int
find_cell_for_quota (MmDeductionGrid *grid, const Quota *quota)
{
  int free_cell[2] = { -1, -1 }; /* by its value in the example */
  int mines = 0;

  for (int i = quota->n_places - 1; i >= 0; i--)
    {
      const MmDeductionCell *entry = &grid->cells[quota->places[i]];

      if (entry->state == MM_DEDUCTION_UNKNOWN)
        free_cell[entry->example] = quota->places[i];
      mines +=
          entry->state == MM_DEDUCTION_UNKNOWN ? entry->example : entry->state == MM_DEDUCTION_MINE;
    }

  grid->work += quota->n_places / 8;
  if (mines >= quota->min && mines <= quota->max)
    return 0;

  return free_cell[mines > quota->max];
}

/* Tries the other value of the latest open branch. Returns FALSE if there is none. */
static gboolean
back_up (MmLayoutSearch *self)
{
  Branch branch;
  Assumption tried;

  if (self->n_branches == 0)
    return FALSE;

  branch = self->branches[--self->n_branches];
  tried = self->trail[branch.n_assumed];
  retract (self, branch.n_assumed);
  self->n_satisfied = branch.n_satisfied;
  assume (self, tried.place, !tried.mine);
  return TRUE;
}

/* Returns the cell to branch on, 0 if all is met, or -1 at a dead end. */
static int
choose_branch (MmLayoutSearch *self, int new_number, const Quota *quota)
{
  int place = 0;

  if (!propagate (self))
    return -1;

  if (new_number != 0)
    place = find_cell_to_flip (self->grid, new_number);
  if (place == 0)
    place = find_oldest_cell_to_flip (self);
  if (place == 0 && quota != NULL)
    place = find_cell_for_quota (self->grid, quota);

  return place;
}

static MmLayoutSearchResult
explore (MmLayoutSearch *self, int new_number, const Quota *quota)
{
  MmDeductionGrid *grid = self->grid;
  guint64 limit = grid->work + MAX_STEPS;

  while (grid->work < limit)
    {
      int place = choose_branch (self, new_number, quota);

      if (place == 0)
        return MM_LAYOUT_SEARCH_FITS;

      if (place > 0)
        {
          self->branches[self->n_branches++] = (Branch){ self->n_assumed, self->n_satisfied };
          assume (self, place, !grid->cells[place].example);
        }
      else if (!back_up (self))
        return MM_LAYOUT_SEARCH_CONFLICT;
    }

  return MM_LAYOUT_SEARCH_UNDECIDED;
}

/* Runs the search, records the changes that it found, and restores the grid. */
static MmLayoutSearchResult
search (MmLayoutSearch *self, int new_number, const Quota *quota)
{
  MmLayoutSearchResult result = explore (self, new_number, quota);

  self->changes.length = 0;
  for (int i = 0; result == MM_LAYOUT_SEARCH_FITS && i < self->n_assumed; i++)
    if (self->trail[i].mine != self->grid->cells[self->trail[i].place].example)
      self->changes.places[self->changes.length++] = self->trail[i].place;

  retract (self, 0);
  self->n_satisfied = 0;
  self->n_branches = 0;
  return result;
}

MmLayoutSearch *
mm_layout_search_new (MmDeductionGrid *grid)
{
  MmLayoutSearch *self = g_new0 (MmLayoutSearch, 1);

  self->grid = grid;
  self->trail = g_new (Assumption, grid->n_places);
  self->branches = g_new (Branch, grid->n_places);
  self->changes.places = g_new (int, grid->n_places);
  return self;
}

void
mm_layout_search_free (MmLayoutSearch *self)
{
  g_free (self->changes.places);
  g_free (self->branches);
  g_free (self->trail);
  g_free (self);
}

MmLayoutSearchResult
mm_layout_search_flip (MmLayoutSearch *self, int place)
{
  assume (self, place, !self->grid->cells[place].example);
  return search (self, 0, NULL);
}

MmLayoutSearchResult
mm_layout_search_activate (MmLayoutSearch *self, int number)
{
  MmLayoutSearchResult result;

  if (!can_be_met (&self->grid->cells[number]))
    return MM_LAYOUT_SEARCH_CONFLICT;

  mm_deduction_grid_set_active (self->grid, number, TRUE);
  result = search (self, number, NULL);
  if (result != MM_LAYOUT_SEARCH_FITS)
    mm_deduction_grid_set_active (self->grid, number, FALSE);

  for (int i = 0; i < self->changes.length; i++)
    mm_deduction_grid_flip_example (self->grid, self->changes.places[i]);

  return result;
}

MmLayoutSearchResult
mm_layout_search_count (MmLayoutSearch *self, const int *places, int n_places, int min, int max)
{
  return search (self, 0, &(Quota){ places, n_places, min, max });
}

const MmPlaceStack *
mm_layout_search_get_changes (const MmLayoutSearch *self)
{
  return &self->changes;
}
