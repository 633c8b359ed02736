/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A backtracking search that assumes values for as few cells as it can, and leaves the rest as in
 * the example. It follows up what each assumption forces, and branches only at a number that the
 * assumptions have broken, the oldest first. It therefore stays near where it began, and usually
 * ends within a dozen steps however long the frontier is. The worst case is exponential, so each
 * search has a limit on its steps. */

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
  int n_mended;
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
  MmDeductionGrid *facts;
  Assumption *trail;
  Branch *branches;
  MmPlaceStack changes;

  int n_assumed;
  int n_followed; /* the assumptions whose consequences have been drawn */
  int n_mended;   /* the assumptions round which no number is broken */
  int n_branches;
};

static void
assume (MmLayoutSearch *self, int place, gboolean mine)
{
  MmDeductionGrid *facts = self->facts;

  for (guint numbers = facts->at[place].numbers; numbers != 0; numbers &= numbers - 1)
    {
      int direction = __builtin_ctz (numbers);
      MmFact *number = &facts->at[place + facts->offsets[direction]];

      number->unknown &= ~(0x80 >> direction);
      number->needed = (gint8) (number->needed - mine);
    }

  facts->at[place].state = mine ? MM_FACT_MINE : MM_FACT_SAFE;
  self->trail[self->n_assumed++] = (Assumption){ place, mine };
  facts->work++;
}

static void
retract (MmLayoutSearch *self, int n_kept)
{
  MmDeductionGrid *facts = self->facts;

  while (self->n_assumed > n_kept)
    {
      Assumption last = self->trail[--self->n_assumed];

      facts->at[last.place].state = MM_FACT_UNKNOWN;
      for (guint numbers = facts->at[last.place].numbers; numbers != 0; numbers &= numbers - 1)
        {
          int direction = __builtin_ctz (numbers);
          MmFact *number = &facts->at[last.place + facts->offsets[direction]];

          number->unknown |= 0x80 >> direction;
          number->needed = (gint8) (number->needed + last.mine);
        }
    }

  self->n_followed = n_kept;
}

static gboolean
can_be_met (const MmFact *number)
{
  return number->needed >= 0 && number->needed <= mm_mask_sizes[number->unknown];
}

/* Assumes all that single numbers force. Returns FALSE at one that cannot be met. */
static gboolean
follow_up (MmLayoutSearch *self)
{
  MmDeductionGrid *facts = self->facts;

  while (self->n_followed < self->n_assumed)
    {
      int place = self->trail[self->n_followed++].place;

      for (guint numbers = facts->at[place].numbers; numbers != 0;)
        {
          int number = mm_deduction_grid_take_neighbor (facts, place, &numbers);
          MmFinding forced = mm_fact_examine (&facts->at[number]);

          if (!can_be_met (&facts->at[number]))
            return FALSE;

          for (guint cells = forced.safe | forced.mines; cells != 0;)
            assume (self, mm_deduction_grid_take_neighbor (facts, number, &cells),
                    forced.mines != 0);
        }
    }

  return TRUE;
}

/* Returns a cell whose flip would bring @number closer to being met, or 0 if it is met. */
static int
find_remedy (const MmDeductionGrid *facts, int number)
{
  const MmFact *fact = &facts->at[number];
  guint mines = fact->unknown & fact->example_mines;
  guint choices = mm_mask_sizes[mines] > fact->needed ? mines : fact->unknown & ~mines;

  if (mm_mask_sizes[mines] == fact->needed)
    return 0;

  return mm_deduction_grid_take_neighbor (facts, number, &choices);
}

static int
find_oldest_remedy (MmLayoutSearch *self)
{
  const MmDeductionGrid *facts = self->facts;

  for (; self->n_mended < self->n_assumed; self->n_mended++)
    {
      int place = self->trail[self->n_mended].place;

      for (guint numbers = facts->at[place].numbers; numbers != 0;)
        {
          int remedy =
              find_remedy (facts, mm_deduction_grid_take_neighbor (facts, place, &numbers));

          if (remedy != 0)
            return remedy;
        }
    }

  return 0;
}

/* As find_remedy(), for a number of mines in all. Returns -1 if nothing can help. */
static int
find_quota_remedy (MmDeductionGrid *facts, const Quota *quota)
{
  int free_cell[2] = { -1, -1 }; /* by its value in the example */
  int mines = 0;

  for (int i = quota->n_places - 1; i >= 0; i--)
    {
      const MmFact *fact = &facts->at[quota->places[i]];

      if (fact->state == MM_FACT_UNKNOWN)
        free_cell[fact->example] = quota->places[i];
      mines += fact->state == MM_FACT_UNKNOWN ? fact->example : fact->state == MM_FACT_MINE;
    }

  facts->work += quota->n_places / 8;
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
  self->n_mended = branch.n_mended;
  assume (self, tried.place, !tried.mine);
  return TRUE;
}

/* Returns the cell to branch on, 0 if all is met, or -1 at a dead end. */
static int
choose_branch (MmLayoutSearch *self, int new_number, const Quota *quota)
{
  int place = 0;

  if (!follow_up (self))
    return -1;

  if (new_number != 0)
    place = find_remedy (self->facts, new_number);
  if (place == 0)
    place = find_oldest_remedy (self);
  if (place == 0 && quota != NULL)
    place = find_quota_remedy (self->facts, quota);

  return place;
}

static MmLayoutSearchResult
explore (MmLayoutSearch *self, int new_number, const Quota *quota)
{
  MmDeductionGrid *facts = self->facts;
  guint64 limit = facts->work + MAX_STEPS;

  while (facts->work < limit)
    {
      int place = choose_branch (self, new_number, quota);

      if (place == 0)
        return MM_LAYOUT_SEARCH_FITS;

      if (place > 0)
        {
          self->branches[self->n_branches++] = (Branch){ self->n_assumed, self->n_mended };
          assume (self, place, !facts->at[place].example);
        }
      else if (!back_up (self))
        return MM_LAYOUT_SEARCH_CONFLICT;
    }

  return MM_LAYOUT_SEARCH_UNDECIDED;
}

/* Explores, notes the changes and leaves the facts as they were. */
static MmLayoutSearchResult
search (MmLayoutSearch *self, int new_number, const Quota *quota)
{
  MmLayoutSearchResult result = explore (self, new_number, quota);

  self->changes.length = 0;
  for (int i = 0; result == MM_LAYOUT_SEARCH_FITS && i < self->n_assumed; i++)
    if (self->trail[i].mine != self->facts->at[self->trail[i].place].example)
      self->changes.places[self->changes.length++] = self->trail[i].place;

  retract (self, 0);
  self->n_mended = 0;
  self->n_branches = 0;
  return result;
}

MmLayoutSearch *
mm_layout_search_new (MmDeductionGrid *facts)
{
  MmLayoutSearch *self = g_new0 (MmLayoutSearch, 1);

  self->facts = facts;
  self->trail = g_new (Assumption, facts->n_places);
  self->branches = g_new (Branch, facts->n_places);
  self->changes.places = g_new (int, facts->n_places);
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
  assume (self, place, !self->facts->at[place].example);
  return search (self, 0, NULL);
}

MmLayoutSearchResult
mm_layout_search_admit (MmLayoutSearch *self, int number)
{
  MmLayoutSearchResult result;

  if (!can_be_met (&self->facts->at[number]))
    return MM_LAYOUT_SEARCH_CONFLICT;

  mm_deduction_grid_set_heeded (self->facts, number, TRUE);
  result = search (self, number, NULL);
  if (result != MM_LAYOUT_SEARCH_FITS)
    mm_deduction_grid_set_heeded (self->facts, number, FALSE);

  for (int i = 0; i < self->changes.length; i++)
    mm_deduction_grid_flip_example (self->facts, self->changes.places[i]);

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
