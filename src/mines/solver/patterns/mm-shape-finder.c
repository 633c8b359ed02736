/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every orientation of every shape is tried with its first number on each constraint of the grid.
 * Nearly all attempts fail on comparing two bytes, so the cost is in proportion to the frontier. */

#include "mm-shape-finder.h"

/* A shape on the board that decides at least one cell that may be chosen. */
typedef struct
{
  MmShapeMatch match;
  int rank;  /* of the best of those cells */
  int place; /* the one to show */
} Candidate;

typedef struct
{
  const MmDeductionGrid *grid;
  MmPlaceRanker rank;
  gconstpointer data;
} Search;

gboolean
mm_shape_match_fits (const MmShapeMatch *self, const MmDeductionGrid *grid)
{
  for (int i = 0; i < self->shape->n_numbers; i++)
    {
      const MmShapeNumber *number = &self->shape->numbers[i];
      MmCell cell = mm_shape_match_locate (self, number->cell);
      const MmDeductionCell *entry;

      if (!mm_cell_is_within (cell, grid->size.width, grid->size.height))
        return FALSE;

      entry = &grid->cells[mm_deduction_grid_get_place (grid, cell)];
      if (entry->state != MM_DEDUCTION_OPEN || entry->needed != number->needed ||
          entry->unknown != number->covered)
        return FALSE;
    }

  return TRUE;
}

/* A safe cell is the best to show, and then the one that touches the most numbers: the middle of a
 * 1-2-1 needs the whole pattern, whereas its ends do not. */
static int
get_merit (const MmShape *shape, MmCell cell)
{
  int merit = mm_shape_get_symbol (shape, cell) == 's' ? MM_SHAPE_MAX_NUMBERS + 1 : 0;

  for (int i = 0; i < shape->n_numbers; i++)
    merit += ABS (shape->numbers[i].cell.x - cell.x) <= 1 &&
             ABS (shape->numbers[i].cell.y - cell.y) <= 1;

  return merit;
}

static Candidate
rank_match (const Search *self, MmShapeMatch match)
{
  Candidate candidate = { match, G_MAXINT };
  int shown_merit = 0;
  int shown_rank = G_MAXINT;

  for (MmCell cell = { 0, 0 }; cell.y < match.shape->height; cell.y++)
    for (cell.x = 0; cell.x < match.shape->width; cell.x++)
      {
        int place = mm_deduction_grid_get_place (self->grid, mm_shape_match_locate (&match, cell));
        gboolean decided = mm_shape_symbol_is_decided (mm_shape_get_symbol (match.shape, cell));
        int rank = decided ? self->rank (self->data, place) : G_MAXINT;
        int merit = get_merit (match.shape, cell);

        if (rank == G_MAXINT)
          continue;

        candidate.rank = MIN (candidate.rank, rank);
        if (merit > shown_merit || (merit == shown_merit && rank < shown_rank))
          {
            candidate.place = place;
            shown_merit = merit;
            shown_rank = rank;
          }
      }

  return candidate;
}

static void
add_candidates_at (const Search *self, int place, GArray *candidates)
{
  MmCell cell = mm_deduction_grid_get_cell (self->grid, place);

  for (MmPattern pattern = MM_PATTERN_FIRST; pattern < MM_N_PATTERNS; pattern++)
    for (int i = 0; i < MM_SHAPE_N_ORIENTATIONS; i++)
      {
        const MmShape *shape = mm_shape_get (pattern, i);
        MmShapeMatch match = { shape };
        Candidate candidate;

        if (shape == NULL || shape->numbers[0].needed != self->grid->cells[place].needed)
          break;

        match.origin =
            (MmCell){ cell.x - shape->numbers[0].cell.x, cell.y - shape->numbers[0].cell.y };
        if (!mm_shape_match_fits (&match, self->grid))
          continue;

        candidate = rank_match (self, match);
        if (candidate.rank != G_MAXINT)
          g_array_append_val (candidates, candidate);
      }
}

/* Tells whether @a and @b decide a cell in common. */
static gboolean
overlap (const MmShapeMatch *a, const MmShapeMatch *b)
{
  for (MmCell cell = { 0, 0 }; cell.y < a->shape->height; cell.y++)
    for (cell.x = 0; cell.x < a->shape->width; cell.x++)
      if (mm_shape_symbol_is_decided (mm_shape_get_symbol (a->shape, cell)) &&
          mm_shape_symbol_is_decided (
              mm_shape_match_get_symbol (b, mm_shape_match_locate (a, cell))))
        return TRUE;

  return FALSE;
}

static gboolean
is_larger (const MmShape *a, const MmShape *b)
{
  return a->n_numbers != b->n_numbers ? a->n_numbers > b->n_numbers : a->n_covered > b->n_covered;
}

/* Returns the largest shape that overlaps @chosen, or @chosen itself. */
static const Candidate *
find_largest (const GArray *candidates, const Candidate *chosen)
{
  const Candidate *largest = chosen;

  for (guint i = 0; i < candidates->len; i++)
    {
      const Candidate *other = &g_array_index (candidates, Candidate, i);

      if (is_larger (other->match.shape, largest->match.shape) &&
          overlap (&other->match, &chosen->match))
        largest = other;
    }

  return largest;
}

gboolean
mm_shape_find (const MmDeductionGrid *grid,
               MmGrade grade,
               MmPlaceRanker rank,
               gconstpointer data,
               MmShapeMatch *match,
               int *place)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  Search self = { grid, rank, data };
  const Candidate *best = NULL;

  for (int number = 0; number < grid->n_places; number++)
    if (mm_deduction_cell_is_constraint (&grid->cells[number]))
      add_candidates_at (&self, number, candidates);

  for (guint i = 0; i < candidates->len; i++)
    {
      const Candidate *other = &g_array_index (candidates, Candidate, i);

      if (mm_pattern_get_grade (other->match.shape->pattern) <= grade &&
          (best == NULL || other->rank < best->rank))
        best = other;
    }

  if (best == NULL)
    return FALSE;

  for (const Candidate *larger; (larger = find_largest (candidates, best)) != best;)
    best = larger;

  *match = best->match;
  *place = best->place;
  return TRUE;
}
