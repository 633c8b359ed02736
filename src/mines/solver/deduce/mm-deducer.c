/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A number that changes is tried alone, then with each number that it overlaps, then by probing: a
 * cell is certain if no arrangement gives it the other value than the example does. Each grade
 * waits until the easier ones have nothing left, so the hardest grade used is the hardest needed.
 *
 * Probing ignores the mine count. That loses nothing as long as every arrangement found leaves a
 * possible number of mines for the cells that touch no number, as is so until near the end of a
 * game. Otherwise, or if a probe runs out of steps, the sweep asks for the exact odds. */

#include "mm-deducer.h"

#include "mm-layout-search.h"
#include "mm-odds.h"

/* A sweep leaves the rest to the odds after this many probes have run out of steps. */
#define MAX_UNDECIDED 16

/* What the odds are charged in work for each cell of the board. */
#define ODDS_WORK_PER_CELL 4

struct _MmDeducer
{
  MmDeductionGrid *facts;
  MmLayoutSearch *probe;
  MmOdds *odds;
  gboolean complete;

  /* What the probes of one hard step or sweep have seen. */
  GArray *doubtful; /* the places, marked, that can take either value */
  int fewest_added; /* mines, to the example's, by any arrangement */
  int most_added;
  int n_undecided;
};

static gboolean
try_easy (MmDeducer *self, int number)
{
  MmFinding finding = mm_fact_examine (&self->facts->at[number]);

  if ((finding.safe | finding.mines) == 0)
    return FALSE;

  mm_deduction_grid_apply (self->facts, number, finding);
  return TRUE;
}

static gboolean
try_medium (MmDeducer *self, int number)
{
  MmDeductionGrid *facts = self->facts;

  facts->work += 2;
  for (int i = 0; i < MM_DEDUCTION_GRID_N_PARTNERS; i++)
    {
      int partner = mm_deduction_grid_get_partner (facts, number, i);
      MmFinding own;
      MmFinding other;

      if (mm_fact_is_live (&facts->at[partner]) &&
          mm_deduction_grid_compare (facts, number, i, &own, &other))
        {
          mm_deduction_grid_apply (facts, number, own);
          mm_deduction_grid_apply (facts, partner, other);
          mm_deduction_grid_enqueue (facts, MM_GRADE_MEDIUM, number);
          return TRUE;
        }
    }

  return FALSE;
}

static void
note_doubt (MmDeducer *self, int place)
{
  if (!self->facts->at[place].marked)
    g_array_append_val (self->doubtful, place);
  self->facts->at[place].marked = TRUE;
}

static void
note_arrangement (MmDeducer *self)
{
  const MmPlaceStack *changes = mm_layout_search_get_changes (self->probe);
  int added = 0;

  for (int i = 0; i < changes->length; i++)
    {
      note_doubt (self, changes->places[i]);
      added += self->facts->at[changes->places[i]].example ? -1 : 1;
    }

  self->fewest_added = MIN (self->fewest_added, added);
  self->most_added = MAX (self->most_added, added);
}

static void
forget_probes (MmDeducer *self)
{
  for (guint i = 0; i < self->doubtful->len; i++)
    self->facts->at[g_array_index (self->doubtful, int, i)].marked = FALSE;

  g_array_set_size (self->doubtful, 0);
  self->fewest_added = 0;
  self->most_added = 0;
  self->n_undecided = 0;
}

/* Decides the unknown cell at @place if it is certain, and says whether it was. */
static gboolean
probe_cell (MmDeducer *self, int place)
{
  MmLayoutSearchResult result;

  if (self->facts->at[place].marked)
    return FALSE;

  result = mm_layout_search_flip (self->probe, place);
  if (result == MM_LAYOUT_SEARCH_CONFLICT)
    mm_deduction_grid_decide (self->facts, place, self->facts->at[place].example);
  else if (result == MM_LAYOUT_SEARCH_FITS)
    note_arrangement (self);
  else
    {
      note_doubt (self, place);
      self->n_undecided++;
    }

  return result == MM_LAYOUT_SEARCH_CONFLICT;
}

static gboolean
try_hard (MmDeducer *self, int number)
{
  for (guint cells = self->facts->at[number].unknown; cells != 0;)
    if (probe_cell (self, mm_deduction_grid_take_neighbor (self->facts, number, &cells)))
      return TRUE;

  return FALSE;
}

/* Tries the numbers that wait for @grade until one proves something. The others move on. */
static inline gboolean
work_queue (MmDeducer *self, MmGrade grade, gboolean (*try_number) (MmDeducer *, int))
{
  MmDeductionGrid *facts = self->facts;

  for (int number; (number = mm_deduction_grid_dequeue (facts, grade)) != 0;)
    {
      if (!mm_fact_is_live (&facts->at[number]))
        continue;
      if (try_number (self, number))
        return TRUE;

      mm_deduction_grid_enqueue (facts, (int) grade + 1, number);
    }

  return FALSE;
}

static gboolean
is_frontier (const MmFact *fact)
{
  return fact->state == MM_FACT_UNKNOWN && fact->numbers != 0;
}

/* Makes the example fit every number. Returns FALSE if it could not, or was cancelled. */
static gboolean
mend_example (MmDeducer *self, MmProgress *progress)
{
  MmDeductionGrid *facts = self->facts;
  g_autoptr (GArray) broken = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean fits = TRUE;

  for (int place = 0; place < facts->n_places; place++)
    {
      const MmFact *fact = &facts->at[place];

      if (fact->state == MM_FACT_OPEN &&
          fact->needed != mm_mask_sizes[fact->unknown & fact->example_mines])
        {
          mm_deduction_grid_set_heeded (facts, place, FALSE);
          g_array_append_val (broken, place);
        }
    }

  for (guint i = 0; i < broken->len; i++)
    {
      int number = g_array_index (broken, int, i);

      fits = fits && mm_progress_check (progress, NULL) &&
             mm_layout_search_admit (self->probe, number) == MM_LAYOUT_SEARCH_FITS;
      mm_deduction_grid_set_heeded (facts, number, TRUE);
    }

  return fits;
}

/* Tells whether the mine count allows every arrangement that the probes found, and leaves the
 * cells that touch no number in doubt. */
static gboolean
count_is_idle (const MmDeducer *self)
{
  const MmDeductionGrid *facts = self->facts;
  int n_inner = facts->n_unknown;
  int inner_mines = facts->mines_left;
  int fewest;
  int most;

  for (int place = 0; place < facts->n_places; place++)
    if (is_frontier (&facts->at[place]))
      {
        n_inner--;
        inner_mines -= facts->at[place].example;
      }

  fewest = inner_mines - self->most_added;
  most = inner_mines - self->fewest_added;
  return fewest >= 0 && most <= n_inner && (n_inner == 0 || (most > 0 && fewest < n_inner));
}

/* Probes every cell that touches a number. Returns whether that found all that is certain. */
static gboolean
probe_frontier (MmDeducer *self, MmProgress *progress)
{
  MmDeductionGrid *facts = self->facts;
  gboolean complete = mend_example (self, progress);

  for (int place = 0; complete && place < facts->n_places; place++)
    if (is_frontier (&facts->at[place]))
      {
        probe_cell (self, place);
        complete = self->n_undecided < MAX_UNDECIDED && mm_progress_check (progress, NULL);
      }

  complete = complete && self->n_undecided == 0 && count_is_idle (self);
  facts->work += facts->n_places / 8;
  forget_probes (self);
  return complete;
}

static guint8
describe_cell (const MmDeductionGrid *facts, int place)
{
  int number = (int) facts->at[place].needed;

  if (facts->at[place].state != MM_FACT_OPEN)
    return facts->at[place].state == MM_FACT_MINE ? MM_POSITION_MINE : MM_POSITION_COVERED;

  for (int direction = 0; direction < 8; direction++)
    number += facts->at[place + facts->offsets[direction]].state == MM_FACT_MINE;

  return number;
}

static gboolean
consult_odds (MmDeducer *self, MmProgress *progress, GError **error)
{
  MmDeductionGrid *facts = self->facts;
  MmBoardSize size = facts->size;
  g_autoptr (MmPosition) position = mm_position_new (size.width, size.height, size.mines);

  for (int y = 0; y < size.height; y++)
    for (int x = 0; x < size.width; x++)
      position->cells[y * size.width + x] =
          describe_cell (facts, mm_deduction_grid_get_place (facts, (MmCell){ x, y }));

  if (self->odds == NULL)
    self->odds = mm_odds_new ();
  if (!mm_odds_compute (self->odds, position, progress, error))
    return FALSE;

  for (int place = 0; place < facts->n_places; place++)
    if (facts->at[place].state == MM_FACT_UNKNOWN)
      {
        double risk = mm_odds_get (self->odds, mm_deduction_grid_get_index (facts, place));

        if (risk == 0 || risk == 1)
          mm_deduction_grid_decide (facts, place, risk == 1);
      }

  facts->work += (guint64) facts->n_places * ODDS_WORK_PER_CELL;
  self->complete = mm_odds_is_exact (self->odds);
  return TRUE;
}

MmDeducer *
mm_deducer_new (MmDeductionGrid *facts)
{
  MmDeducer *self = g_new0 (MmDeducer, 1);

  self->facts = facts;
  self->probe = mm_layout_search_new (facts);
  self->doubtful = g_array_new (FALSE, FALSE, sizeof (int));
  return self;
}

void
mm_deducer_free (MmDeducer *self)
{
  g_clear_pointer (&self->odds, mm_odds_free);
  g_array_unref (self->doubtful);
  mm_layout_search_free (self->probe);
  g_free (self);
}

MmGrade
mm_deducer_step (MmDeducer *self, MmGrade limit)
{
  gboolean found;

  if (work_queue (self, MM_GRADE_EASY, try_easy))
    return MM_GRADE_EASY;
  if (limit >= MM_GRADE_MEDIUM && work_queue (self, MM_GRADE_MEDIUM, try_medium))
    return MM_GRADE_MEDIUM;
  if (limit < MM_GRADE_HARD)
    return MM_GRADE_NONE;

  found = work_queue (self, MM_GRADE_HARD, try_hard);
  forget_probes (self);
  return found ? MM_GRADE_HARD : MM_GRADE_NONE;
}

gboolean
mm_deducer_sweep (MmDeducer *self, MmProgress *progress, GError **error)
{
  while (mm_deducer_step (self, MM_GRADE_MEDIUM) != MM_GRADE_NONE)
    continue;

  self->complete = probe_frontier (self, progress);
  return mm_progress_check (progress, error) &&
         (self->complete || consult_odds (self, progress, error));
}

gboolean
mm_deducer_is_complete (const MmDeducer *self)
{
  return self->complete;
}
