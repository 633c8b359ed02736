/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The explainer keeps two grids. "certain" holds every certain cell, found without the flags.
 * "shown" holds only what the player sees: the numbers, and those flags and mines of earlier hints
 * that the first grid confirms. Proofs start from the second, so they neither rely on a doubtful
 * flag nor prove again what the player has already marked. */

#include "mm-explainer.h"

#include "mm-deducer.h"
#include "mm-hint-places.h"
#include "mm-hint-text.h"
#include "mm-prover.h"
#include "mm-shape-finder.h"
#include "mm-text.h"

/* Opening a cell is worth more than flagging one: a mine counts as this many cells farther off. */
#define MINE_DISTANCE_PENALTY 4

/* Proofs of three numbers or more are compared among this many of the closest cells. */
#define MAX_CANDIDATES 32

#define NOT_WANTED G_MAXINT

struct _MmExplainer
{
  const MmPosition *position;
  const guint8 *flags;
  MmDeductionGrid *certain;
  MmDeductionGrid *shown;
  gboolean complete;

  MmExplainWhat what;
  MmCell cursor;
};

/* A cell to explain. For one or two numbers: the one beside the cell, and its partner. */
typedef struct
{
  int place;
  int rank;
  int number;
  int partner;
} Choice;

static gboolean
is_mine (const MmExplainer *self, int place)
{
  return self->certain->cells[place].state == MM_DEDUCTION_MINE;
}

static MmHintMark
get_mark (const MmExplainer *self, int place)
{
  return self->flags != NULL ? self->flags[mm_deduction_grid_get_index (self->shown, place)]
                             : MM_HINT_MARK_NONE;
}

static gboolean
is_flagged (const MmExplainer *self, int place)
{
  return get_mark (self, place) == MM_HINT_MARK_FLAG;
}

/* Tells whether proofs take @place for a mine although it is covered and has no flag. */
static gboolean
is_unflagged_mine (const MmExplainer *self, int place)
{
  return self->shown->cells[place].state == MM_DEDUCTION_MINE && !is_flagged (self, place) &&
         self->position->cells[mm_deduction_grid_get_index (self->shown, place)] ==
             MM_POSITION_COVERED;
}

/* Tells whether a flag at @place would help with a number that has cells left to open. */
static gboolean
is_worth_flagging (const MmExplainer *self, int place)
{
  const MmDeductionGrid *shown = self->shown;

  for (guint numbers = self->certain->cells[place].numbers; numbers != 0;)
    {
      int number = mm_deduction_grid_take_neighbor (shown, place, &numbers);

      for (guint cells = shown->cells[number].unknown; cells != 0;)
        if (!is_mine (self, mm_deduction_grid_take_neighbor (shown, number, &cells)))
          return TRUE;
    }

  return FALSE;
}

static gboolean
is_at_cursor (const MmExplainer *self, int place)
{
  return place == mm_deduction_grid_get_place (self->shown, self->cursor);
}

static gboolean
is_wanted (const MmExplainer *self, int place)
{
  gboolean safe = self->certain->cells[place].state == MM_DEDUCTION_SAFE;
  gboolean mine = is_mine (self, place) && self->shown->cells[place].state == MM_DEDUCTION_UNKNOWN;

  switch (self->what)
    {
    case MM_EXPLAIN_WRONG_FLAGS:
      return safe && is_flagged (self, place);
    case MM_EXPLAIN_NEXT_STEPS:
      return safe || (mine && is_worth_flagging (self, place));
    case MM_EXPLAIN_SAFE_CELLS:
      return safe;
    case MM_EXPLAIN_MINE_AT_CURSOR:
      return mine && is_at_cursor (self, place);
    case MM_EXPLAIN_CELL_AT_CURSOR:
      return (safe || mine) && is_at_cursor (self, place);
    case MM_EXPLAIN_ANY_CELL:
      break;
    }

  return safe || mine;
}

/* Returns how good a choice @place is: the lower the better. */
static int
get_rank (gconstpointer data, int place)
{
  const MmExplainer *self = data;
  int penalty = self->what == MM_EXPLAIN_ANY_CELL ? self->shown->n_places : MINE_DISTANCE_PENALTY;
  MmCell cell;

  if (!is_wanted (self, place))
    return NOT_WANTED;

  cell = mm_deduction_grid_get_cell (self->shown, place);
  return ABS (cell.x - self->cursor.x) + ABS (cell.y - self->cursor.y) +
         (is_mine (self, place) ? penalty : 0);
}

/* Fills @candidates with the best wanted cells, in order, and returns how many there are. */
static int
list_candidates (const MmExplainer *self, Choice candidates[MAX_CANDIDATES])
{
  int count = 0;

  for (int place = 0; place < self->shown->n_places; place++)
    {
      int rank = get_rank (self, place);
      int slot;

      if (rank >= (count < MAX_CANDIDATES ? NOT_WANTED : candidates[count - 1].rank))
        continue;

      count = MIN (count + 1, MAX_CANDIDATES);
      for (slot = count - 1; slot > 0 && candidates[slot - 1].rank > rank; slot--)
        candidates[slot] = candidates[slot - 1];
      candidates[slot] = (Choice){ place, rank };
    }

  return count;
}

static void
consider (const MmExplainer *self, Choice *best, int number, int partner, MmFinding finding)
{
  for (guint cells = finding.safe | finding.mines; cells != 0;)
    {
      int place = mm_deduction_grid_take_neighbor (self->shown, number, &cells);
      int rank = get_rank (self, place);

      if (rank < best->rank)
        *best = (Choice){ place, rank, number, partner };
    }
}

static void
consider_pairs (const MmExplainer *self, Choice *best, int number)
{
  for (int i = 0; i < MM_DEDUCTION_GRID_N_PARTNERS; i++)
    {
      int partner = mm_deduction_grid_get_partner (self->shown, number, i);
      MmFinding own;
      MmFinding other;

      if (mm_deduction_cell_is_constraint (&self->shown->cells[partner]) &&
          mm_deduction_grid_compare (self->shown, number, i, &own, &other))
        consider (self, best, number, partner, own);
    }
}

static void
add_mine (const MmExplainer *self, MmHint *hint, int place)
{
  MmCell cell = mm_deduction_grid_get_cell (self->shown, place);

  if (!mm_hint_shows_mine (hint, cell))
    g_array_append_val (hint->mines, cell);
}

/* Shows the unflagged mines that the outlined numbers count on. */
static void
add_mines_beside_numbers (const MmExplainer *self, MmHint *hint)
{
  for (guint i = 0; i < hint->numbers->len; i++)
    {
      int number =
          mm_deduction_grid_get_place (self->shown, g_array_index (hint->numbers, MmCell, i));

      for (int direction = 0; direction < 8; direction++)
        if (is_unflagged_mine (self, number + self->shown->offsets[direction]))
          add_mine (self, hint, number + self->shown->offsets[direction]);
    }
}

/* Lists the cells, other than the hint's own, that two or more of @numbers touch. */
static void
add_shared_cells (const MmExplainer *self, MmHint *hint, const int *numbers, guint count)
{
  g_autofree guint8 *n_touches = g_malloc0 (self->shown->n_places);

  for (guint i = 0; i < count; i++)
    for (guint mask = self->shown->cells[numbers[i]].unknown; mask != 0;)
      {
        int place = mm_deduction_grid_take_neighbor (self->shown, numbers[i], &mask);
        MmCell cell = mm_deduction_grid_get_cell (self->shown, place);

        if (++n_touches[place] == 2 && !mm_cell_equal (cell, hint->cell))
          g_array_append_val (hint->shared, cell);
      }
}

/* Returns a hint with no text yet. */
static MmHint *
create_hint (const MmExplainer *self, int place, MmPattern pattern, const int *numbers, guint count)
{
  gboolean mine = is_mine (self, place);
  MmHint *hint = mm_hint_new (mine ? MM_HINT_MINE : MM_HINT_SAFE,
                              mm_deduction_grid_get_cell (self->shown, place));

  hint->pattern = pattern;
  hint->grade = mm_pattern_get_grade (pattern);
  hint->risk = mine;
  for (guint i = 0; i < count; i++)
    {
      MmCell cell = mm_deduction_grid_get_cell (self->shown, numbers[i]);

      g_array_append_val (hint->numbers, cell);
    }

  add_shared_cells (self, hint, numbers, count);
  return hint;
}

static int
get_shown_number (const MmExplainer *self, int place)
{
  return self->position->cells[mm_deduction_grid_get_index (self->shown, place)];
}

/* @number is the one beside the hint's cell. */
static char *
describe_two_numbers (const MmExplainer *self, const MmHint *hint, int number, int partner)
{
  return mm_hint_text_two_numbers (hint->kind == MM_HINT_MINE, get_shown_number (self, number),
                                   self->shown->cells[number].needed,
                                   self->shown->cells[partner].needed);
}

static char *
describe_shape (const MmExplainer *self, const MmHint *hint, const int *numbers)
{
  MmCell first = g_array_index (hint->numbers, MmCell, 0);
  gboolean is_beside_first = ABS (first.x - hint->cell.x) <= 1 && ABS (first.y - hint->cell.y) <= 1;
  g_autoptr (GString) reading = g_string_new (NULL);
  g_autofree char *reason = NULL;
  char *text;

  if (hint->numbers->len == 2)
    return describe_two_numbers (self, hint, numbers[!is_beside_first], numbers[is_beside_first]);

  for (guint i = 0; i < hint->numbers->len; i++)
    g_string_append_printf (reading, "%s%d", i > 0 ? "-" : "",
                            self->shown->cells[numbers[i]].needed);

  reason = mm_hint_text_large_shape (hint->pattern);
  text = hint->reduced ? mm_hint_text_reduced (reading->str) : NULL;
  mm_text_append (&text, "%s", reason);
  return text;
}

/* Explains by a shape of at most @grade, or returns NULL. */
static MmHint *
explain_by_shape (const MmExplainer *self, MmGrade grade)
{
  int numbers[MM_SHAPE_MAX_NUMBERS] = { 0 };
  gboolean reduced = FALSE;
  MmShapeMatch match;
  MmHint *hint;
  int place;

  if (!mm_shape_find (self->shown, grade, get_rank, self, &match, &place))
    return NULL;

  for (int i = 0; i < match.shape->n_numbers; i++)
    {
      const MmShapeNumber *number = &match.shape->numbers[i];

      numbers[i] =
          mm_deduction_grid_get_place (self->shown, mm_shape_match_locate (&match, number->cell));
      reduced |= get_shown_number (self, numbers[i]) != number->needed;
    }

  hint = create_hint (self, place, match.shape->pattern, numbers, match.shape->n_numbers);
  hint->reduced = reduced;
  hint->text = describe_shape (self, hint, numbers);
  add_mines_beside_numbers (self, hint);
  return hint;
}

/* Explains by one number or by two, as @grade says, or returns NULL. */
static MmHint *
explain_simply (const MmExplainer *self, MmGrade grade)
{
  const MmDeductionCell *cells = self->shown->cells;
  Choice best = { .rank = NOT_WANTED };
  MmPattern pattern = MM_PATTERN_PAIR;
  MmHint *hint;

  for (int number = 0; number < self->shown->n_places; number++)
    if (mm_deduction_cell_is_constraint (&cells[number]) && grade == MM_GRADE_EASY)
      consider (self, &best, number, 0, mm_deduction_cell_deduce (&cells[number]));
    else if (mm_deduction_cell_is_constraint (&cells[number]))
      consider_pairs (self, &best, number);

  if (best.rank == NOT_WANTED)
    return NULL;

  if (grade == MM_GRADE_EASY)
    pattern = is_mine (self, best.place) ? MM_PATTERN_ALL_MINES : MM_PATTERN_ALL_SAFE;

  hint = create_hint (self, best.place, pattern, (int[]){ best.number, best.partner },
                      grade == MM_GRADE_EASY ? 1 : 2);
  add_mines_beside_numbers (self, hint);

  /* A number that is a mine's whole proof proves all its covered neighbours at once. */
  if (grade == MM_GRADE_EASY && hint->kind == MM_HINT_MINE)
    for (guint mask = cells[best.number].unknown; mask != 0;)
      add_mine (self, hint, mm_deduction_grid_take_neighbor (self->shown, best.number, &mask));

  if (grade == MM_GRADE_EASY)
    hint->text =
        mm_hint_text_one_number (is_mine (self, best.place), get_shown_number (self, best.number),
                                 mm_deduction_grid_get_cell (self->shown, best.number));
  else
    hint->text = describe_two_numbers (self, hint, best.number, best.partner);

  return hint;
}

static MmHint *
explain_by_numbers (const MmExplainer *self, MmProver *prover, const Choice *choices, int count)
{
  g_autoptr (GArray) best = NULL;
  int place = 0;
  MmHint *hint;

  /* No proof of one or two numbers is left, so three cannot be bettered. */
  for (int i = 0; i < count && (best == NULL || best->len > 3); i++)
    {
      g_autoptr (GArray) proof =
          mm_prover_prove (prover, choices[i].place, is_mine (self, choices[i].place));

      if (proof != NULL && (best == NULL || proof->len < best->len))
        {
          g_clear_pointer (&best, g_array_unref);
          best = g_steal_pointer (&proof);
          place = choices[i].place;
        }
    }

  if (best == NULL)
    return NULL;

  hint = create_hint (self, place, MM_PATTERN_CHAIN, (const int *) best->data, best->len);
  hint->text = mm_hint_text_many_numbers (is_mine (self, place), best->len);
  add_mines_beside_numbers (self, hint);
  return hint;
}

/* Counts the mines that one or two numbers give away as found, whether flagged or not: otherwise a
 * proof by the count would outline the numbers round every mine of a player who sets no flags. */
static void
accept_plain_mines (MmExplainer *self, int except)
{
  g_autoptr (MmDeductionGrid) plain = mm_deduction_grid_new_for_position (self->position);
  g_autoptr (MmDeducer) deducer = mm_deducer_new (plain);

  while (mm_deducer_step (deducer, MM_GRADE_MEDIUM) != MM_GRADE_NONE)
    continue;

  for (int place = 0; place < plain->n_places; place++)
    if (plain->cells[place].state == MM_DEDUCTION_MINE &&
        self->shown->cells[place].state == MM_DEDUCTION_UNKNOWN && place != except)
      mm_deduction_grid_decide (self->shown, place, TRUE);
}

/* The mine counter counts flags, whereas a proof counts certain mines. This adds the difference to
 * the hint's highlights and text, so that the player can follow the count. */
static void
reconcile_with_counter (const MmExplainer *self, MmHint *hint)
{
  guint n_unproved = 0;

  for (int place = 0; place < self->shown->n_places; place++)
    {
      MmCell cell = mm_deduction_grid_get_cell (self->shown, place);

      if (is_unflagged_mine (self, place))
        g_array_append_val (hint->mines, cell);
      else if (self->shown->cells[place].state == MM_DEDUCTION_UNKNOWN && is_flagged (self, place))
        n_unproved++;
    }

  if (n_unproved > 0)
    {
      g_autofree char *sentence = mm_hint_text_unproved_flags (n_unproved);

      mm_text_prepend (&hint->text, sentence);
    }

  if (hint->mines->len > 0)
    {
      g_autofree char *sentence = mm_hint_text_unflagged_mines (hint->mines->len);

      mm_text_prepend (&hint->text, sentence);
    }
}

static MmHint *
explain_by_count (MmExplainer *self, MmProver *prover, int place)
{
  g_autoptr (GArray) proof = NULL;
  MmHint *hint;

  accept_plain_mines (self, place);
  proof = mm_prover_prove_by_count (prover, place, is_mine (self, place));
  hint = create_hint (self, place, MM_PATTERN_MINE_COUNT, (const int *) proof->data, proof->len);
  hint->text = mm_hint_text_mine_count (is_mine (self, place), self->shown->mines_left, proof->len);
  reconcile_with_counter (self, hint);
  return hint;
}

static MmHint *
explain_hard (MmExplainer *self, const Choice *choices, int count)
{
  g_autoptr (MmProver) prover = mm_prover_new (self->shown);
  MmHint *hint = explain_by_numbers (self, prover, choices, count);

  return hint != NULL ? hint : explain_by_count (self, prover, choices[0].place);
}

/* Counts the mines that single numbers prove as found, except the one that is to be explained. */
static void
accept_obvious_mines (MmExplainer *self)
{
  MmDeductionGrid *shown = self->shown;

  for (int number = 0; number < shown->n_places; number++)
    if (mm_deduction_cell_is_constraint (&shown->cells[number]))
      for (guint mask = mm_deduction_cell_deduce (&shown->cells[number]).mines; mask != 0;)
        {
          int place = mm_deduction_grid_take_neighbor (shown, number, &mask);

          if (!is_wanted (self, place))
            mm_deduction_grid_decide (shown, place, TRUE);
        }
}

/* A hard proof changes the "shown" grid, so each explanation starts with a new one. */
static void
load_shown (MmExplainer *self)
{
  g_clear_pointer (&self->shown, mm_deduction_grid_free);
  self->shown = mm_deduction_grid_new_for_position (self->position);

  for (int place = 0; place < self->shown->n_places; place++)
    if (is_mine (self, place) && self->shown->cells[place].state == MM_DEDUCTION_UNKNOWN &&
        get_mark (self, place) != MM_HINT_MARK_NONE)
      mm_deduction_grid_decide (self->shown, place, TRUE);

  if (self->what >= MM_EXPLAIN_SAFE_CELLS)
    accept_obvious_mines (self);
}

MmExplainer *
mm_explainer_new (const MmPosition *position,
                  const guint8 *flags,
                  MmProgress *progress,
                  GError **error)
{
  g_autoptr (MmDeductionGrid) certain = mm_deduction_grid_new_for_position (position);
  g_autoptr (MmDeducer) deducer = mm_deducer_new (certain);
  MmExplainer *self;

  if (!mm_deducer_find_all (deducer, progress, error))
    return NULL;

  self = g_new0 (MmExplainer, 1);
  self->position = position;
  self->flags = flags;
  self->certain = g_steal_pointer (&certain);
  self->complete = mm_deducer_is_complete (deducer);

  return self;
}

void
mm_explainer_free (MmExplainer *self)
{
  g_clear_pointer (&self->shown, mm_deduction_grid_free);
  mm_deduction_grid_free (self->certain);
  g_free (self);
}

gboolean
mm_explainer_is_complete (const MmExplainer *self)
{
  return self->complete;
}

MmHint *
mm_explainer_explain (MmExplainer *self, MmExplainWhat what, MmCell cursor)
{
  Choice candidates[MAX_CANDIDATES];
  int count;
  MmHint *hint;

  self->what = what;
  self->cursor = cursor;
  load_shown (self);
  count = list_candidates (self, candidates);
  if (count == 0)
    return NULL;

  hint = explain_simply (self, MM_GRADE_EASY);
  if (hint == NULL)
    hint = explain_by_shape (self, MM_GRADE_MEDIUM);
  if (hint == NULL)
    hint = explain_simply (self, MM_GRADE_MEDIUM);
  if (hint == NULL)
    hint = explain_by_shape (self, MM_GRADE_HARD);
  if (hint == NULL)
    hint = explain_hard (self, candidates, count);

  hint->where = mm_hint_describe_numbers (hint, self->position);
  hint->places = mm_hint_describe_places (hint);
  return hint;
}
