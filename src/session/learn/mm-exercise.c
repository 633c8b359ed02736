/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-exercise.h"

#include <glib/gi18n.h>

#include "mm-explainer.h"
#include "mm-hint-places.h"
#include "mm-hint-text.h"
#include "mm-odds.h"

static MmBoard *
get_board (const MmExercise *self)
{
  return mm_game_get_board (self->game);
}

static int
get_index (const MmExercise *self, MmCell cell)
{
  return cell.y * mm_board_get_size (get_board (self)).width + cell.x;
}

static gboolean
has_mine (const MmExercise *self, MmCell cell)
{
  return mm_layout_has_mine (mm_board_get_layout (get_board (self)), cell);
}

static MmCell
get_target (const MmExercise *self, guint index)
{
  return g_array_index (self->targets, MmCell, index);
}

static gboolean
is_target (const MmExercise *self, MmCell cell)
{
  for (guint i = 0; i < self->targets->len; i++)
    if (mm_cell_equal (cell, get_target (self, i)))
      return TRUE;

  return FALSE;
}

static gboolean
is_played (const MmExercise *self, MmCell cell)
{
  MmTile tile = mm_board_get_tile (get_board (self), cell);

  return mm_tile_is_number (tile) || tile == MM_TILE_FLAG;
}

/* Every flag is given or was proved, so the solver may take it for a mine. */
static MmPosition *
get_position (const MmExercise *self)
{
  MmPosition *position = mm_board_get_position (get_board (self));

  for (int index = 0; index < mm_position_get_size (position); index++)
    if (mm_board_get_tiles (get_board (self))[index] == MM_TILE_FLAG)
      position->cells[index] = MM_POSITION_MINE;

  return position;
}

static MmHint *
explain (const MmExercise *self, MmExplainWhat what, MmCell cell)
{
  g_autoptr (MmPosition) position = get_position (self);
  g_autofree guint8 *marks = g_malloc (mm_position_get_size (position));
  g_autoptr (MmExplainer) explainer = NULL;

  for (int index = 0; index < mm_position_get_size (position); index++)
    marks[index] = self->known_mines[index] ? MM_HINT_MARK_SHOWN : MM_HINT_MARK_NONE;
  if (what == MM_EXPLAIN_CELL_AT_CURSOR)
    marks[get_index (self, cell)] = MM_HINT_MARK_NONE;

  explainer = mm_explainer_new (position, marks, NULL, NULL);
  return mm_explainer_explain (explainer, what, cell);
}

static double
get_risk (const MmExercise *self, MmCell cell)
{
  g_autoptr (MmPosition) position = get_position (self);
  g_autoptr (MmOdds) odds = mm_odds_new ();

  mm_odds_compute (odds, position, NULL, NULL);
  return mm_odds_get (odds, get_index (self, cell));
}

/* Takes @headline and @hint. */
static MmRefusal *
refuse (char *headline, const char *reason, MmHint *hint)
{
  MmRefusal *self = g_new (MmRefusal, 1);

  *self = (MmRefusal){ headline, g_strdup (reason), hint };
  return self;
}

/* Says how risky @cell is, and where there is something better to do. */
static MmRefusal *
refuse_uncertain (const MmExercise *self, MmCell cell)
{
  g_autofree char *risk = mm_hint_text_risk (get_risk (self, cell));
  g_autoptr (MmHint) better = mm_exercise_find_hint (self);
  MmHint *clue = better != NULL ? mm_hint_new_clue (better) : NULL;
  /* Translators: %s is a percentage. */
  char *headline = g_strdup_printf (_("The chance of a mine at column %d, row %d is %s"),
                                    cell.x + 1, cell.y + 1, risk);

  if (self->goal == MM_GOAL_GUESS)
    return refuse (headline, _("Another guess is better."), NULL);

  return refuse (headline, _("That is a guess, and there is a move that is certain."), clue);
}

/* Refuses to take @cell for a mine, or for safe, unless that can be proved. */
static MmRefusal *
judge_cell (const MmExercise *self, MmCell cell, gboolean as_mine)
{
  g_autoptr (MmHint) proof = explain (self, MM_EXPLAIN_CELL_AT_CURSOR, cell);
  g_autofree char *reason = NULL;
  char *answer;

  if (proof == NULL)
    return refuse_uncertain (self, cell);
  if ((proof->kind == MM_HINT_MINE) == as_mine)
    return NULL;

  answer = mm_hint_describe_answer (proof);
  reason = mm_hint_describe_reason (proof);
  return refuse (answer, reason, g_steal_pointer (&proof));
}

static MmRefusal *
judge_flag (MmExercise *self, MmCell cell)
{
  MmRefusal *refusal;

  if (mm_board_get_tile (get_board (self), cell) != MM_TILE_COVERED)
    return NULL;
  if (self->technique == MM_TECHNIQUE_NO_FLAGS)
    return refuse (g_strdup (_("No flag is needed here")),
                   _("Keep the mine in mind, and open the safe cells directly."), NULL);

  refusal = self->known_mines[get_index (self, cell)] ? NULL : judge_cell (self, cell, TRUE);
  if (refusal == NULL && self->goal == MM_GOAL_ANY_MOVE &&
      self->known_mines[get_index (self, cell)] != MM_HINT_MARK_FLAG)
    self->has_answer = TRUE;

  return refusal;
}

static MmRefusal *
judge_reveal (MmExercise *self, MmCell cell)
{
  MmBoard *board = get_board (self);
  MmRefusal *refusal = NULL;

  if (!mm_tile_can_be_revealed (mm_board_get_tile (board, cell)))
    return NULL;

  if (self->goal != MM_GOAL_GUESS || !is_target (self, cell))
    refusal = judge_cell (self, cell, FALSE);
  if (refusal == NULL && self->technique == MM_TECHNIQUE_CHORD)
    return refuse (g_strdup (_("That cell is safe, but try a chord")),
                   _("Click a number that has all its flags, or press Space on it."), NULL);

  if (refusal == NULL && self->goal != MM_GOAL_TARGETS)
    self->has_answer = TRUE;
  return refusal;
}

/* The flags are all right, so a chord opens only safe cells. */
static void
note_chord (MmExercise *self, MmCell cell)
{
  MmBoardSize size = mm_board_get_size (get_board (self));
  MmCell neighbors[8];
  int n_flags = 0;
  int n_covered = 0;

  for (int i = mm_cell_get_neighbors (cell, size.width, size.height, neighbors); i-- > 0;)
    {
      MmTile tile = mm_board_get_tile (get_board (self), neighbors[i]);

      n_flags += tile == MM_TILE_FLAG;
      n_covered += mm_tile_can_be_revealed (tile);
    }

  if ((self->goal == MM_GOAL_ANY_MOVE || self->goal == MM_GOAL_ANY_SAFE_CELL) && n_covered > 0 &&
      (int) mm_board_get_tile (get_board (self), cell) == n_flags)
    self->has_answer = TRUE;
}

void
mm_refusal_free (MmRefusal *self)
{
  g_clear_pointer (&self->hint, mm_hint_free);
  g_free (self->headline);
  g_free (self->reason);
  g_free (self);
}

MmExercise *
mm_exercise_new (MmLayout *layout, const MmPosition *position, gboolean with_flags)
{
  g_autoptr (MmRecord) record = mm_record_new (layout);
  g_autoptr (MmBoard) board = mm_board_new_for_layout (layout);
  MmExercise *self = g_new0 (MmExercise, 1);

  self->targets = g_array_new (FALSE, FALSE, sizeof (MmCell));
  self->known_mines = g_malloc0 (mm_position_get_size (position));
  for (int index = 0; index < mm_position_get_size (position); index++)
    {
      gboolean is_mine = position->cells[index] == MM_POSITION_MINE;
      MmMove move = { .cell = { index % position->width, index / position->width },
                      .kind = is_mine ? MM_MOVE_MARK : MM_MOVE_REVEAL };

      self->known_mines[index] = is_mine ? MM_HINT_MARK_FLAG : MM_HINT_MARK_NONE;
      if ((is_mine ? with_flags : mm_position_is_open (position, index)) &&
          mm_board_play (board, &move))
        g_array_append_val (record->moves, move);
    }

  self->game = mm_game_new_from_record (record, record->moves->len, 0);
  return self;
}

MmExercise *
mm_exercise_new_for_drill (const MmDrill *drill, gboolean with_flags)
{
  MmExercise *self = mm_exercise_new (drill->layout, drill->position, with_flags);

  for (MmCell cell = { 0, 0 }; cell.y < MM_DRILL_SIDE && drill->match.shape != NULL; cell.y++)
    for (cell.x = 0; cell.x < MM_DRILL_SIDE; cell.x++)
      {
        char symbol = mm_shape_match_get_symbol (&drill->match, cell);

        if (symbol == 's' || (symbol == '*' && with_flags))
          g_array_append_val (self->targets, cell);
      }

  if (self->targets->len == 0)
    self->goal = with_flags ? MM_GOAL_ANY_MOVE : MM_GOAL_ANY_SAFE_CELL;
  return self;
}

void
mm_exercise_free (MmExercise *self)
{
  g_object_unref (self->game);
  g_array_unref (self->targets);
  g_free (self->known_mines);
  g_free (self);
}

MmRefusal *
mm_exercise_judge (MmExercise *self, const MmMove *move)
{
  MmBoard *board = get_board (self);
  MmCell start = mm_board_get_layout (board)->start;

  if (!mm_board_contains (board, move->cell))
    return NULL;

  if (mm_board_get_state (board) == MM_BOARD_READY)
    return move->kind == MM_MOVE_REVEAL && mm_cell_equal (move->cell, start)
               ? NULL
               : refuse (g_strdup (_("Start at the ticked cell.")), NULL,
                         mm_hint_new (MM_HINT_SAFE, start));

  if (move->kind == MM_MOVE_MARK)
    return judge_flag (self, move->cell);
  if (move->kind == MM_MOVE_REVEAL)
    return judge_reveal (self, move->cell);

  note_chord (self, move->cell);
  return NULL;
}

gboolean
mm_exercise_is_solved (const MmExercise *self)
{
  if (self->goal != MM_GOAL_TARGETS)
    return self->has_answer;

  for (guint i = 0; i < self->targets->len; i++)
    if (!is_played (self, get_target (self, i)))
      return FALSE;

  return TRUE;
}

/* A number may need an obvious mine flagged before its safe cells can be seen, or chorded. */
static gboolean
comes_before (const MmHint *a, const MmHint *b)
{
  return a->grade < b->grade ||
         (a->pattern == MM_PATTERN_ALL_MINES && b->pattern != MM_PATTERN_ALL_MINES);
}

/* Explains the target with the easiest proof. */
static MmHint *
explain_target (const MmExercise *self)
{
  MmHint *best = NULL;

  for (guint i = 0; i < self->targets->len; i++)
    {
      MmCell target = get_target (self, i);
      g_autoptr (MmHint) hint =
          is_played (self, target) ? NULL : explain (self, MM_EXPLAIN_CELL_AT_CURSOR, target);

      if (hint != NULL && (best == NULL || comes_before (hint, best)))
        {
          g_clear_pointer (&best, mm_hint_free);
          best = g_steal_pointer (&hint);
        }
    }

  return best;
}

MmHint *
mm_exercise_find_hint (const MmExercise *self)
{
  MmBoardState state = mm_board_get_state (get_board (self));
  MmHint *hint;

  if (state == MM_BOARD_READY)
    {
      hint = mm_hint_new (MM_HINT_SAFE, get_target (self, 0));
      hint->text = g_strdup (_("Start at the ticked cell."));
      return hint;
    }

  if (self->goal == MM_GOAL_GUESS)
    {
      hint = mm_hint_new (MM_HINT_GUESS, get_target (self, 0));
      hint->risk = get_risk (self, hint->cell);
      hint->text = mm_hint_text_guess (hint->risk, TRUE);
      return hint;
    }

  hint = explain_target (self);
  return hint != NULL ? hint : explain (self, MM_EXPLAIN_ANY_CELL, MM_NO_CELL);
}

void
mm_exercise_note_hint (MmExercise *self, const MmHint *hint)
{
  guint8 *known = &self->known_mines[get_index (self, hint->cell)];

  if (hint->kind == MM_HINT_MINE && *known == MM_HINT_MARK_NONE)
    *known = MM_HINT_MARK_SHOWN;
}

const char *
mm_exercise_describe_goal (const MmExercise *self)
{
  guint n_mines = 0;

  if (self->goal == MM_GOAL_ANY_MOVE)
    return _("Open a safe cell or flag a mine");
  if (self->goal == MM_GOAL_GUESS)
    return _("Choose where to guess");

  for (guint i = 0; i < self->targets->len; i++)
    n_mines += has_mine (self, get_target (self, i));

  if (n_mines == 0)
    return self->targets->len > 1 ? _("Open the safe cells") : _("Open a safe cell");
  if (n_mines == self->targets->len)
    return n_mines > 1 ? _("Flag the mines") : _("Flag the mine");

  return _("Open what is safe, and flag what is not");
}
