/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whether a move is a guess, and a forced one, follows from the position alone. The mines move only
 * if the rule asks for the opposite of what lies there, and the new layout is then drawn uniformly
 * from those that fit. A layout that is kept was uniform too, so no layout is ever favoured.
 *
 * If the position is past the work budget of the odds, the mines that touch a number far from the
 * move are held in place, which leaves a smaller position to count and to draw from. */

#include "mm-guess-judge.h"

#include "mm-layout-sampler.h"

/* How far from the move the mines that touch a number may change, in the order of trying. */
static const int reaches[] = { MM_BOARD_MAX_SIDE, 24, 10, 4 };

typedef struct
{
  MmGuess *guess;
  MmOdds *odds;
  guint8 *assumptions; /* an MmAssumption for each cell */
  MmProgress *progress;
} Judge;

typedef enum
{
  COUNT_EXACT,
  COUNT_NO_LAYOUT,
  COUNT_PAST_BUDGET,
} CountResult;

static int
get_index (const MmGuess *guess, int which)
{
  return guess->cells[which].y * guess->position->width + guess->cells[which].x;
}

/* Most moves follow from single numbers, which spares counting the rest of a large board. */
static gboolean
single_numbers_prove_safe (const MmGuess *guess)
{
  MmCountingGrid grid = { 0 };
  gboolean safe = mm_counting_grid_load (&grid, guess->position);

  for (int i = 0; i < guess->n_cells && safe; i++)
    safe = grid.cells[mm_counting_grid_get_cell (&grid, get_index (guess, i))].kind ==
           MM_COUNTING_SAFE;

  mm_counting_grid_clear (&grid);
  return safe;
}

static gboolean
is_provably_safe (const Judge *self)
{
  for (int i = 0; i < self->guess->n_cells; i++)
    if (mm_odds_get (self->odds, get_index (self->guess, i)) > 0)
      return FALSE;

  return TRUE;
}

static gboolean
has_safe_cell (const Judge *self)
{
  const MmPosition *position = self->guess->position;

  for (int i = 0; i < mm_position_get_size (position); i++)
    if (position->cells[i] == MM_POSITION_COVERED && mm_odds_get (self->odds, i) == 0)
      return TRUE;

  return FALSE;
}

static gboolean
touches_number (const MmPosition *position, int cell)
{
  int neighbors[8];
  int count = mm_position_get_neighbors (position, cell, neighbors);

  for (int i = 0; i < count; i++)
    if (mm_position_is_open (position, neighbors[i]))
      return TRUE;

  return FALSE;
}

/* Assumes that the cells that touch a number, farther than @reach from the move, stay as they are.
 */
static void
hold_distant_cells (Judge *self, int reach)
{
  const MmPosition *position = self->guess->position;
  MmCell centre = self->guess->cells[0];

  for (int y = 0, i = 0; y < position->height; y++)
    for (int x = 0; x < position->width; x++, i++)
      if (MAX (ABS (x - centre.x), ABS (y - centre.y)) > reach &&
          position->cells[i] == MM_POSITION_COVERED && touches_number (position, i))
        self->assumptions[i] =
            self->guess->layout->cells[i] == MM_LAYOUT_MINE ? MM_ASSUME_MINE : MM_ASSUME_SAFE;
}

/* Counts the layouts in which the first @n_safe cells of the move are safe and the next one, if
 * there is one, is a mine. */
static CountResult
count_layouts (Judge *self, int n_safe)
{
  for (int i = 0; i < self->guess->n_cells; i++)
    self->assumptions[get_index (self->guess, i)] = i < n_safe    ? MM_ASSUME_SAFE
                                                    : i == n_safe ? MM_ASSUME_MINE
                                                                  : MM_ASSUME_NOTHING;

  if (!mm_odds_compute_assuming (self->odds, self->guess->position, self->assumptions,
                                 self->progress, NULL))
    return COUNT_NO_LAYOUT;

  return mm_odds_is_exact (self->odds) ? COUNT_EXACT : COUNT_PAST_BUDGET;
}

/* Counts layouts in which the move hits a mine. For a chord, it first draws which cell is the first
 * with a mine, in proportion to the layouts in which it is. */
static CountResult
count_losing_layouts (Judge *self)
{
  MmCount total = { 0 };
  int drawn = 0;

  if (self->guess->n_cells > 1)
    for (int i = 0; i < self->guess->n_cells; i++)
      {
        CountResult result = count_layouts (self, i);

        if (result == COUNT_PAST_BUDGET)
          return result;
        if (result == COUNT_EXACT &&
            mm_count_draw (&total, mm_odds_get_n_layouts (self->odds), &self->guess->random))
          drawn = i;
      }

  return count_layouts (self, drawn);
}

/* Draws a layout in which the move is @safe, or is not. It starts from reaches[@first_reach]. */
static CountResult
move_mines (Judge *self, gboolean safe, gsize first_reach)
{
  MmGuess *guess = self->guess;

  for (gsize i = first_reach; i < G_N_ELEMENTS (reaches); i++)
    {
      CountResult result;

      hold_distant_cells (self, reaches[i]);
      result = safe ? count_layouts (self, guess->n_cells) : count_losing_layouts (self);

      /* That no layout exists is proved only while nothing is held in place. */
      if (result == COUNT_NO_LAYOUT)
        return i == 0 ? COUNT_NO_LAYOUT : COUNT_PAST_BUDGET;

      if (result == COUNT_EXACT)
        {
          g_autoptr (MmLayout) old = guess->layout;

          guess->layout = mm_layout_sample (self->odds, old->start, &guess->random);
          return COUNT_EXACT;
        }
    }

  return COUNT_PAST_BUDGET;
}

/* The odds of the position have been computed. */
static MmGuessOutcome
decide (Judge *self)
{
  MmGuessRule rule = self->guess->rule;
  gboolean hits_mine = mm_guess_hits_mine (self->guess);
  gboolean exact = mm_odds_is_exact (self->odds);
  gsize first_reach = exact ? 0 : 1;
  CountResult result;

  if (is_provably_safe (self))
    return MM_GUESS_UNCHANGED;

  self->guess->forced = !has_safe_cell (self);
  if (!self->guess->forced)
    {
      /* Past the budget, a safe cell may have a proof that the solver did not find. */
      if (rule == MM_GUESSES_COACHED && (exact || hits_mine))
        return MM_GUESS_REFUSED;
      if (rule == MM_GUESSES_STRICT && !hits_mine &&
          move_mines (self, FALSE, first_reach) == COUNT_EXACT)
        return MM_GUESS_PUNISHED;

      return MM_GUESS_UNCHANGED;
    }

  if (!hits_mine)
    return MM_GUESS_UNCHANGED;

  result = move_mines (self, TRUE, first_reach);
  if (result == COUNT_EXACT)
    return MM_GUESS_FORGIVEN;
  if (rule == MM_GUESSES_COACHED)
    return MM_GUESS_REFUSED;

  return result == COUNT_NO_LAYOUT ? MM_GUESS_UNCHANGED : MM_GUESS_UNDECIDED;
}

gboolean
mm_guess_judge (MmGuess *guess, MmProgress *progress, GError **error)
{
  g_autoptr (MmOdds) odds = NULL;
  g_autofree guint8 *assumptions = NULL;

  guess->outcome = MM_GUESS_UNCHANGED;
  guess->forced = FALSE;
  if (!mm_guess_needs_judging (guess) || single_numbers_prove_safe (guess))
    return TRUE;

  odds = mm_odds_new ();
  if (!mm_odds_compute (odds, guess->position, progress, error))
    return FALSE;

  assumptions = g_malloc0 (mm_position_get_size (guess->position));
  guess->outcome = decide (&(Judge){ guess, odds, assumptions, progress });

  return mm_progress_check (progress, error);
}
