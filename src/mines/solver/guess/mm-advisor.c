/* SPDX-License-Identifier: GPL-3.0-or-later */

/* With no safe cell, the advisor first makes the unavoidable guesses, since what they reveal costs
 * no extra risk. It then searches the endgame if few layouts are left, and otherwise looks
 * ahead. */

#include "mm-advisor.h"

#include <glib/gi18n.h>

#include "mm-endgame.h"
#include "mm-fifty-fifty.h"
#include "mm-look-ahead.h"

/* An endgame is searched exactly up to EXACT_LAYOUTS, and beyond that among the safest cells
 * only. */
#define EXACT_LAYOUTS 1000
#define ENDGAME_LAYOUTS 8000
#define FIRST_BREADTH 16
#define LATER_BREADTH 4

#define ENDGAME_BUDGET 6000000
#define LIST_BUDGET 400000
#define FIFTY_FIFTY_BUDGET 4000000
#define LOOK_AHEAD_BUDGET 12000000

struct _MmAdvisor
{
  MmOdds *odds;

  /* Guesses are chosen with every certain mine marked, so that it makes no difference which of
   * them the caller had found. */
  MmOdds *reduced;

  MmWhatIf *what_if;
  MmLookAhead *look_ahead;
  MmEndgame *endgame;
  MmLayoutList list;
  MM_VECTOR (double) discounts;
};

static gboolean
is_at_most (MmCount count, int limit)
{
  return count.scale == 0 && count.digits < limit + 0.5;
}

static void
list_component_cells (MmAdvisor *self, MmComponent component)
{
  memcpy (&self->list.cells[self->list.n_cells], component.cells, component.n_cells * sizeof (int));
  self->list.n_cells += component.n_cells;
}

/* Lists the layouts with @mines in the listed cells, and returns the best cell to reveal, or 0. */
static int
search_list (MmAdvisor *self, int mines)
{
  MmEndgameLimits limits = { MM_LAYOUT_LIST_MAX_CELLS, MM_LAYOUT_LIST_MAX_CELLS, ENDGAME_BUDGET };
  MmCountingGrid *grid = mm_odds_get_grid (self->reduced);

  if (!mm_layout_list_fill (&self->list, grid, mines, LIST_BUDGET))
    return 0;

  if (self->list.layouts.len > EXACT_LAYOUTS)
    limits = (MmEndgameLimits){ FIRST_BREADTH, LATER_BREADTH, ENDGAME_BUDGET };

  return mm_endgame_solve (self->endgame, grid, &self->list, limits);
}

static gboolean
is_listed (const MmAdvisor *self, int cell)
{
  for (int i = 0; i < self->list.n_cells; i++)
    if (self->list.cells[i] == cell)
      return TRUE;

  return FALSE;
}

/* Tells whether every unknown neighbour of a listed cell is itself listed. */
static gboolean
is_enclosed (const MmAdvisor *self)
{
  const MmCountingGrid *grid = mm_odds_get_grid (self->reduced);

  for (int i = 0; i < self->list.n_cells; i++)
    {
      int cell = self->list.cells[i];

      MM_COUNTING_GRID_FOREACH (neighbor, grid, cell, grid->cells[cell].unknown)
        if (!is_listed (self, neighbor))
          return FALSE;
    }

  return TRUE;
}

/* Tells whether the number of an unlisted cell could tell the two listed layouts apart. */
static gboolean
has_witness (const MmAdvisor *self)
{
  const MmCountingGrid *grid = mm_odds_get_grid (self->reduced);
  const guint64 *layouts = self->list.layouts.data;

  for (int i = 0; i < self->list.n_cells; i++)
    {
      int cell = self->list.cells[i];

      MM_COUNTING_GRID_FOREACH (neighbor, grid, cell, grid->cells[cell].unknown)
        {
          guint64 seen = mm_layout_list_get_neighbors (&self->list, grid, neighbor);

          if (!is_listed (self, neighbor) &&
              __builtin_popcountll (seen & layouts[0]) != __builtin_popcountll (seen & layouts[1]))
            return TRUE;
        }
    }

  return FALSE;
}

/* Returns the best cell of component @index if the rest of the board can never say more about
 * it. */
static int
guess_in_isolation (MmAdvisor *self, int index)
{
  MmOdds *odds = self->reduced;
  MmComponent component = mm_odds_get_component (odds, index);
  MmCountsByMines layouts = component.layouts;

  if (layouts.length > 1 || component.n_cells > MM_LAYOUT_LIST_MAX_CELLS ||
      !is_at_most (layouts.items[0], ENDGAME_LAYOUTS))
    return 0;

  self->list.n_cells = 0;
  list_component_cells (self, component);

  if (is_enclosed (self))
    return search_list (self, layouts.fewest);

  if (is_at_most (layouts.items[0], 2) &&
      mm_layout_list_fill (&self->list, mm_odds_get_grid (odds), layouts.fewest, LIST_BUDGET) &&
      !has_witness (self))
    return self->list.cells[0];

  return 0;
}

static int
guess_by_search (MmAdvisor *self)
{
  const MmOdds *odds = self->reduced;
  const MmCountingGrid *grid = mm_odds_get_grid (odds);

  if (grid->n_unknown > MM_LAYOUT_LIST_MAX_CELLS ||
      !is_at_most (mm_odds_get_n_layouts (odds), ENDGAME_LAYOUTS))
    return 0;

  self->list.n_cells = 0;
  for (int i = 0; i < mm_odds_get_n_components (odds); i++)
    list_component_cells (self, mm_odds_get_component (odds, i));
  for (int cell = 0; cell < grid->n_cells; cell++)
    if (grid->cells[cell].kind == MM_COUNTING_UNKNOWN && grid->cells[cell].constraints == 0)
      self->list.cells[self->list.n_cells++] = cell;

  return search_list (self, grid->mines_left);
}

/* Returns the cell to guess in the reduced position, or 0 to take the safest. */
static int
guess (MmAdvisor *self, MmAdviceReason *reason)
{
  MmOdds *odds = self->reduced;
  double *discounts = mm_vector_reset (&self->discounts, mm_odds_get_grid (odds)->n_cells);
  int cell = 0;

  *reason = MM_ADVICE_UNAVOIDABLE;
  for (int i = 0; i < mm_odds_get_n_components (odds) && cell == 0; i++)
    cell = guess_in_isolation (self, i);
  if (cell != 0)
    return cell;

  *reason = MM_ADVICE_ENDGAME;
  cell = guess_by_search (self);
  if (cell != 0)
    return cell;

  *reason = MM_ADVICE_UNAVOIDABLE;
  mm_what_if_start (self->what_if, odds, FIFTY_FIFTY_BUDGET);
  cell = mm_fifty_fifty_find (self->what_if, odds, discounts);
  if (cell != 0)
    return cell;

  *reason = MM_ADVICE_LOOK_AHEAD;
  mm_what_if_start (self->what_if, odds, LOOK_AHEAD_BUDGET);

  return mm_look_ahead_choose (self->look_ahead, self->what_if, odds, discounts);
}

static gboolean
improve_guess (MmAdvisor *self,
               const MmPosition *position,
               MmAdvice *advice,
               MmProgress *progress,
               GError **error)
{
  g_autoptr (MmPosition) marked = mm_position_copy (position);
  MmAdviceReason reason;
  int cell;

  for (int index = 0; index < mm_position_get_size (position); index++)
    if (position->cells[index] == MM_POSITION_COVERED && mm_odds_get (self->odds, index) == 1)
      marked->cells[index] = MM_POSITION_MINE;

  if (!mm_odds_compute (self->reduced, marked, progress, error))
    return FALSE;

  cell = mm_odds_is_exact (self->reduced) ? guess (self, &reason) : 0;
  if (cell != 0)
    {
      int index = mm_counting_grid_get_index (mm_odds_get_grid (self->reduced), cell);

      *advice = (MmAdvice){ index, mm_odds_get (self->odds, index), reason };
    }

  return mm_progress_check (progress, error);
}

/* Returns the first of the safest covered cells, or a risk of 1 if all are mines. */
static MmAdvice
find_safest (const MmOdds *odds, const MmPosition *position)
{
  MmAdvice best = { 0, 1, MM_ADVICE_SAFEST };

  for (int index = 0; index < mm_position_get_size (position) && best.risk > 0; index++)
    if (position->cells[index] == MM_POSITION_COVERED)
      {
        double risk = mm_odds_get (odds, index);

        if (risk < best.risk * (1 - 1e-12) || (risk < 1 && best.risk == 1))
          best = (MmAdvice){ index, risk, MM_ADVICE_SAFEST };
      }

  return best;
}

static gboolean
is_untouched (const MmPosition *position)
{
  for (int index = 0; index < mm_position_get_size (position); index++)
    if (position->cells[index] != MM_POSITION_COVERED)
      return FALSE;

  return TRUE;
}

MmAdvisor *
mm_advisor_new (void)
{
  MmAdvisor *self = g_new0 (MmAdvisor, 1);

  self->odds = mm_odds_new ();
  self->reduced = mm_odds_new ();
  self->what_if = mm_what_if_new ();
  self->look_ahead = mm_look_ahead_new ();
  self->endgame = mm_endgame_new ();

  return self;
}

void
mm_advisor_free (MmAdvisor *self)
{
  mm_odds_free (self->odds);
  mm_odds_free (self->reduced);
  mm_what_if_free (self->what_if);
  mm_look_ahead_free (self->look_ahead);
  mm_endgame_free (self->endgame);
  mm_layout_list_clear (&self->list);
  g_free (self->discounts.data);
  g_free (self);
}

gboolean
mm_advisor_choose (MmAdvisor *self,
                   const MmPosition *position,
                   MmAdvice *advice,
                   MmProgress *progress,
                   GError **error)
{
  if (!mm_odds_compute (self->odds, position, progress, error))
    return FALSE;

  *advice = find_safest (self->odds, position);

  if (advice->risk == 1)
    {
      g_set_error_literal (error, MM_ODDS_ERROR, MM_ODDS_ERROR_FINISHED,
                           _("No cell is left to reveal."));
      return FALSE;
    }

  if (advice->risk == 0)
    advice->reason = MM_ADVICE_SAFE;
  else if (is_untouched (position))
    advice->reason = MM_ADVICE_FIRST_MOVE;
  else if (!mm_odds_is_exact (self->odds))
    advice->reason = MM_ADVICE_ESTIMATE;
  else
    return improve_guess (self, position, advice, progress, error);

  return TRUE;
}

const MmOdds *
mm_advisor_get_odds (const MmAdvisor *self)
{
  return self->odds;
}
