/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A number that changes is tried alone, then with each number that it overlaps, then by probing: a
 * cell is certain if no layout gives it the opposite of its value in the example layout. Each grade
 * waits until the easier ones find nothing, so the hardest grade used is the hardest needed.
 *
 * Probing ignores the mine count. That loses nothing as long as every layout found leaves a
 * possible number of mines for the interior, as is so until near the end of a game. Otherwise, or
 * if a search runs out of steps, the exact probabilities decide. */

#include "mm-deducer.h"

#include "mm-layout-search.h"
#include "mm-odds.h"
#include "mm-vector.h"

/* After this many searches have run out of steps, the exact probabilities decide the rest. */
#define MAX_UNDECIDED 16

/* The work that computing the probabilities counts as, for each cell of the board. */
#define ODDS_WORK_PER_CELL 4

struct _MmDeducer
{
  MmDeductionGrid *grid;
  MmLayoutSearch *search;
  MmOdds *odds;
  gboolean complete;

  /* The places that mm_deducer_find_all() found on the frontier, and the numbers that the example
   * did not fit, before it began to probe. */
  MM_VECTOR (int) frontier;
  MM_VECTOR (int) broken;

  /* The results of the searches since the start of this hard step or mm_deducer_find_all(). */
  MM_VECTOR (int) doubtful; /* the places, marked, that can take either value */
  int fewest_added;         /* the range of mines that a layout found has more than the example */
  int most_added;
  int n_undecided;
};

static gboolean
try_medium (MmDeducer *self, int number)
{
  MmDeductionGrid *grid = self->grid;

  grid->work += 2;
  for (guint rest = mm_deduction_grid_find_partners (grid, number); rest != 0; rest &= rest - 1)
    {
      int i = __builtin_ctz (rest);
      MmFinding own;
      MmFinding other;

      if (mm_deduction_grid_compare (grid, number, i, &own, &other))
        {
          mm_deduction_grid_apply (grid, number, own);
          mm_deduction_grid_apply (grid, mm_deduction_grid_get_partner (grid, number, i), other);
          mm_deduction_grid_enqueue (grid, MM_GRADE_MEDIUM, number);
          return TRUE;
        }
    }

  return FALSE;
}

static void
note_doubt (MmDeducer *self, int place)
{
  if (!self->grid->cells[place].marked)
    *mm_vector_grow (&self->doubtful, 1) = place;
  self->grid->cells[place].marked = TRUE;
}

static void
note_arrangement (MmDeducer *self)
{
  const MmPlaceStack *changes = mm_layout_search_get_changes (self->search);
  int added = 0;

  for (int i = 0; i < changes->length; i++)
    {
      note_doubt (self, changes->places[i]);
      added += self->grid->cells[changes->places[i]].example ? -1 : 1;
    }

  self->fewest_added = MIN (self->fewest_added, added);
  self->most_added = MAX (self->most_added, added);
}

static void
forget_probes (MmDeducer *self)
{
  for (int i = 0; i < self->doubtful.len; i++)
    self->grid->cells[self->doubtful.data[i]].marked = FALSE;

  self->doubtful.len = 0;
  self->fewest_added = 0;
  self->most_added = 0;
  self->n_undecided = 0;
}

/* Decides the unknown cell at @place if it is certain, and says whether it was. */
static gboolean
probe_cell (MmDeducer *self, int place)
{
  MmLayoutSearchResult result;

  if (self->grid->cells[place].marked)
    return FALSE;

  result = mm_layout_search_flip (self->search, place);
  if (result == MM_LAYOUT_SEARCH_CONFLICT)
    mm_deduction_grid_decide (self->grid, place, self->grid->cells[place].example);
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
  for (guint cells = self->grid->cells[number].unknown; cells != 0;)
    if (probe_cell (self, mm_deduction_grid_take_neighbor (self->grid, number, &cells)))
      return TRUE;

  return FALSE;
}

/* Tries the numbers that wait for @grade until one proves something. The others move on. */
static inline gboolean
work_queue (MmDeducer *self, MmGrade grade, gboolean (*try_number) (MmDeducer *, int))
{
  MmDeductionGrid *grid = self->grid;

  for (int number; (number = mm_deduction_grid_dequeue (grid, grade)) != 0;)
    {
      if (!mm_deduction_cell_is_constraint (&grid->cells[number]))
        continue;
      if (try_number (self, number))
        return TRUE;

      mm_deduction_grid_enqueue (grid, (int) grade + 1, number);
    }

  return FALSE;
}

/* Lists the frontier, and the numbers that the example does not fit. */
static void
survey_grid (MmDeducer *self)
{
  const MmDeductionCell *cells = self->grid->cells;
  int n_places = self->grid->n_places;

  self->frontier.len = self->broken.len = 0;

  for (int place = 0; place < n_places; place++)
    {
      const MmDeductionCell *entry = &cells[place];

      if (entry->state == MM_DEDUCTION_UNKNOWN && entry->numbers != 0)
        *mm_vector_grow (&self->frontier, 1) = place;
      else if (entry->state == MM_DEDUCTION_OPEN &&
               entry->needed != mm_mask_sizes[entry->unknown & entry->example_mines])
        *mm_vector_grow (&self->broken, 1) = place;
    }
}

/* Makes the example fit every number. Returns FALSE if it could not, or was cancelled. */
static gboolean
repair_example (MmDeducer *self, MmProgress *progress)
{
  gboolean fits = TRUE;

  for (int i = 0; i < self->broken.len; i++)
    mm_deduction_grid_set_active (self->grid, self->broken.data[i], FALSE);

  for (int i = 0; i < self->broken.len; i++)
    {
      int number = self->broken.data[i];

      fits = fits && mm_progress_check (progress, NULL) &&
             mm_layout_search_activate (self->search, number) == MM_LAYOUT_SEARCH_FITS;
      mm_deduction_grid_set_active (self->grid, number, TRUE);
    }

  return fits;
}

/* Tells whether the mine count allows every arrangement that the probes found, and leaves the
 * cells that touch no number in doubt. */
static gboolean
mine_count_is_irrelevant (const MmDeducer *self)
{
  const MmDeductionGrid *grid = self->grid;
  int n_inner = grid->n_unknown;
  int inner_mines = grid->mines_left;
  int fewest;
  int most;

  for (int i = 0; i < self->frontier.len; i++)
    {
      const MmDeductionCell *entry = &grid->cells[self->frontier.data[i]];

      if (entry->state == MM_DEDUCTION_UNKNOWN)
        {
          n_inner--;
          inner_mines -= entry->example;
        }
    }

  fewest = inner_mines - self->most_added;
  most = inner_mines - self->fewest_added;
  return fewest >= 0 && most <= n_inner && (n_inner == 0 || (most > 0 && fewest < n_inner));
}

/* Probes every cell that touches a number. Returns whether that found all that is certain. */
static gboolean
probe_frontier (MmDeducer *self, MmProgress *progress)
{
  MmDeductionGrid *grid = self->grid;
  gboolean complete;

  survey_grid (self);
  complete = repair_example (self, progress);

  for (int i = 0; complete && i < self->frontier.len; i++)
    {
      probe_cell (self, self->frontier.data[i]);
      complete = self->n_undecided < MAX_UNDECIDED && mm_progress_check (progress, NULL);
    }

  complete = complete && self->n_undecided == 0 && mine_count_is_irrelevant (self);
  grid->work += grid->n_places / 8;
  forget_probes (self);
  return complete;
}

static guint8
describe_cell (const MmDeductionGrid *grid, int place)
{
  int number = (int) grid->cells[place].needed;

  if (grid->cells[place].state != MM_DEDUCTION_OPEN)
    return grid->cells[place].state == MM_DEDUCTION_MINE ? MM_POSITION_MINE : MM_POSITION_COVERED;

  for (int direction = 0; direction < 8; direction++)
    number += grid->cells[place + grid->offsets[direction]].state == MM_DEDUCTION_MINE;

  return number;
}

static gboolean
consult_odds (MmDeducer *self, MmProgress *progress, GError **error)
{
  MmDeductionGrid *grid = self->grid;
  MmBoardSize size = grid->size;
  g_autoptr (MmPosition) position = mm_position_new (size.width, size.height, size.mines);

  for (int y = 0; y < size.height; y++)
    for (int x = 0; x < size.width; x++)
      position->cells[y * size.width + x] =
          describe_cell (grid, mm_deduction_grid_get_place (grid, (MmCell){ x, y }));

  if (self->odds == NULL)
    self->odds = mm_odds_new ();
  if (!mm_odds_compute (self->odds, position, progress, error))
    return FALSE;

  for (int place = 0; place < grid->n_places; place++)
    if (grid->cells[place].state == MM_DEDUCTION_UNKNOWN)
      {
        double risk = mm_odds_get (self->odds, mm_deduction_grid_get_index (grid, place));

        if (risk == 0 || risk == 1)
          mm_deduction_grid_decide (grid, place, risk == 1);
      }

  grid->work += (guint64) grid->n_places * ODDS_WORK_PER_CELL;
  self->complete = mm_odds_is_exact (self->odds);
  return TRUE;
}

MmDeducer *
mm_deducer_new (MmDeductionGrid *grid)
{
  MmDeducer *self = g_new0 (MmDeducer, 1);

  self->grid = grid;
  self->search = mm_layout_search_new (grid);
  return self;
}

void
mm_deducer_free (MmDeducer *self)
{
  g_clear_pointer (&self->odds, mm_odds_free);
  g_free (self->frontier.data);
  g_free (self->broken.data);
  g_free (self->doubtful.data);
  mm_layout_search_free (self->search);
  g_free (self);
}

MmGrade
mm_deducer_step (MmDeducer *self, MmGrade limit)
{
  gboolean found;

  if (mm_deduction_grid_step_easy (self->grid))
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
mm_deducer_find_all (MmDeducer *self, MmProgress *progress, GError **error)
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
