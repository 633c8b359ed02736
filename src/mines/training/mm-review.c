/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The record is played twice. The first pass lists the findings, which is cheap. The second stops
 * at each to work out its risk and the deduction that was waiting, which takes the whole solver. */

#include "mm-review.h"

#include "mm-explainer.h"
#include "mm-hint-finder.h"
#include "mm-odds.h"
#include "mm-risky-moves.h"

/* A hesitation is among this many of the longest waits, and lasts at least half a second and twice
 * the game's mean wait. */
#define MAX_HESITATIONS 3
#define MIN_HESITATION_MS 500

/* Findings are explained until their boards add up to this many cells. */
#define WORK_BUDGET 20000000

static MmReviewItem
create_item (const MmRecord *record, MmReviewKind kind, guint index)
{
  const MmMove *move = mm_record_get_move (record, index);

  return (
      MmReviewItem){ .kind = kind, .move = index, .time_ms = move->time_ms, .cell = move->cell };
}

static gboolean
add_guesses (MmReview *self, MmProgress *progress, GError **error)
{
  static const MmReviewKind kinds[] = {
    [MM_RISK_NEEDLESS] = MM_REVIEW_NEEDLESS_GUESS,
    [MM_RISK_FORCED] = MM_REVIEW_FORCED_GUESS,
    [MM_RISK_HUNT] = MM_REVIEW_OPENING_HUNT,
  };
  g_autoptr (GArray) moves = mm_risky_moves_find (self->record, progress, error);

  for (guint i = 0; moves != NULL && i < moves->len; i++)
    {
      const MmRiskyMove *risky = &g_array_index (moves, MmRiskyMove, i);
      MmReviewItem item = create_item (self->record, kinds[risky->kind], risky->move);

      item.cell = risky->cell;
      item.lost = mm_layout_has_mine (self->record->layout, risky->cell);
      if (risky->kind != MM_RISK_HUNT || item.lost)
        g_array_append_val (self->items, item);
    }

  return moves != NULL;
}

static int
compare_waits (gconstpointer a, gconstpointer b)
{
  const MmReviewItem *first = a;
  const MmReviewItem *second = b;

  return (first->wait_ms < second->wait_ms) - (first->wait_ms > second->wait_ms);
}

static void
add_longest_waits (MmReview *self, GArray *waits)
{
  gint64 mean = mm_record_get_duration (self->record) / MAX (waits->len, 1);

  g_array_sort (waits, compare_waits);
  for (guint i = 0; i < MIN (waits->len, MAX_HESITATIONS); i++)
    if (g_array_index (waits, MmReviewItem, i).wait_ms >= MAX (MIN_HESITATION_MS, 2 * mean))
      g_array_append_val (self->items, g_array_index (waits, MmReviewItem, i));
}

static void
add_wasted_click (MmReview *self, guint index, gboolean continues_run)
{
  MmReviewItem item = create_item (self->record, MM_REVIEW_WASTED_CLICKS, index);

  if (!continues_run)
    g_array_append_val (self->items, item);
  g_array_index (self->items, MmReviewItem, self->items->len - 1).n_clicks++;
}

static gboolean
has_wrong_flag (MmBoard *board, MmCell cell)
{
  return mm_board_get_tile (board, cell) == MM_TILE_FLAG &&
         !mm_layout_has_mine (mm_board_get_layout (board), cell);
}

/* Adds the wrong flags, the hesitations and the wasted clicks, and notes the result. */
static void
add_slips (MmReview *self)
{
  g_autoptr (MmBoard) board = mm_board_new_for_layout (self->record->layout);
  g_autoptr (GArray) waits = g_array_new (FALSE, FALSE, sizeof (MmReviewItem));
  gboolean was_wasted = FALSE;
  guint32 last_change_ms = 0;

  for (guint i = 0; i < self->record->moves->len; i++)
    {
      const MmMove *move = mm_record_get_move (self->record, i);
      gboolean started = mm_board_get_state (board) != MM_BOARD_READY;
      gboolean wasted = !mm_board_play (board, move);
      MmReviewItem wait = create_item (self->record, MM_REVIEW_HESITATION, i);
      MmReviewItem flag = create_item (self->record, MM_REVIEW_WRONG_FLAG, i);

      if (!started)
        continue;

      if (wasted)
        add_wasted_click (self, i, was_wasted);
      was_wasted = wasted;
      if (wasted)
        continue;

      if (move->kind == MM_MOVE_MARK && has_wrong_flag (board, move->cell))
        g_array_append_val (self->items, flag);
      wait.wait_ms = move->time_ms - last_change_ms;
      last_change_ms = move->time_ms;
      g_array_append_val (waits, wait);
    }

  add_longest_waits (self, waits);
  self->result = mm_result_from_state (mm_board_get_state (board));
}

/* A hesitation comes before the move that ended it. */
static int
compare_items (gconstpointer a, gconstpointer b)
{
  const MmReviewItem *first = a;
  const MmReviewItem *second = b;

  if (first->move != second->move)
    return first->move < second->move ? -1 : 1;

  return (second->kind == MM_REVIEW_HESITATION) - (first->kind == MM_REVIEW_HESITATION);
}

static gboolean
weigh_guess (MmReviewItem *item, const MmPosition *position, MmProgress *progress, GError **error)
{
  g_autoptr (MmOdds) odds = mm_odds_new ();

  if (!mm_odds_compute (odds, position, progress, error))
    return FALSE;

  item->has_risk = TRUE;
  item->exact = mm_odds_is_exact (odds);
  item->risk = mm_odds_get (odds, item->cell.y * position->width + item->cell.x);
  item->best_risk = item->risk;
  for (int cell = 0; cell < mm_position_get_size (position); cell++)
    if (!mm_position_is_open (position, cell))
      item->best_risk = MIN (item->best_risk, mm_odds_get (odds, cell));

  if (item->risk == 1)
    item->kind = MM_REVIEW_NEEDLESS_GUESS;
  return TRUE;
}

/* The deduction that was waiting is that of the cell which was played, if it was certain, and
 * otherwise that of a safe cell close to it. A flag risks nothing, so it needs no alternative. */
static gboolean
explain (MmReviewItem *item, MmBoard *board, MmProgress *progress, GError **error)
{
  g_autoptr (MmPosition) position = mm_board_get_position (board);
  g_autofree guint8 *marks = mm_hint_list_marks (board);
  g_autoptr (MmExplainer) explainer = NULL;

  if (item->kind != MM_REVIEW_HESITATION && item->kind != MM_REVIEW_WRONG_FLAG &&
      !weigh_guess (item, position, progress, error))
    return FALSE;
  if (item->kind == MM_REVIEW_FORCED_GUESS || item->kind == MM_REVIEW_OPENING_HUNT)
    return TRUE;

  explainer = mm_explainer_new (position, marks, progress, error);
  if (explainer == NULL)
    return FALSE;

  item->hint = mm_explainer_explain (explainer, MM_EXPLAIN_CELL_AT_CURSOR, item->cell);
  if (item->hint == NULL && item->kind != MM_REVIEW_WRONG_FLAG)
    item->hint = mm_explainer_explain (explainer, MM_EXPLAIN_SAFE_CELLS, item->cell);
  return TRUE;
}

static gboolean
explain_all (MmReview *self, MmProgress *progress, GError **error)
{
  g_autoptr (MmBoard) board = mm_board_new_for_layout (self->record->layout);
  MmBoardSize size = self->record->layout->size;
  int n_allowed = WORK_BUDGET / (size.width * size.height);
  guint n_played = 0;

  for (guint i = 0; i < self->items->len; i++)
    {
      MmReviewItem *item = &g_array_index (self->items, MmReviewItem, i);

      if (item->kind == MM_REVIEW_WASTED_CLICKS || (n_allowed-- <= 0 && !item->lost))
        continue;

      mm_board_play_all (board, mm_record_get_move (self->record, n_played), item->move - n_played);
      n_played = item->move;
      if (!explain (item, board, progress, error))
        return FALSE;
    }

  return TRUE;
}

static void
clear_item (gpointer data)
{
  g_clear_pointer (&((MmReviewItem *) data)->hint, mm_hint_free);
}

static void
clear_review (gpointer data)
{
  MmReview *self = data;

  g_array_unref (self->items);
  mm_record_free (self->record);
}

MmReview *
mm_review_new (const MmRecord *record, MmProgress *progress, GError **error)
{
  g_autoptr (MmReview) self = g_atomic_rc_box_new0 (MmReview);

  self->record = mm_record_copy (record);
  self->items = g_array_new (FALSE, FALSE, sizeof (MmReviewItem));
  g_array_set_clear_func (self->items, clear_item);
  if (!add_guesses (self, progress, error))
    return NULL;

  add_slips (self);
  g_array_sort (self->items, compare_items);
  return explain_all (self, progress, error) ? g_steal_pointer (&self) : NULL;
}

MmReview *
mm_review_ref (MmReview *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
mm_review_unref (MmReview *self)
{
  g_atomic_rc_box_release_full (self, clear_review);
}

const char *
mm_review_kind_get_key (MmReviewKind kind)
{
  static const char *const keys[MM_N_REVIEW_KINDS] = {
    [MM_REVIEW_NEEDLESS_GUESS] = "needless-guess", [MM_REVIEW_WRONG_FLAG] = "wrong-flag",
    [MM_REVIEW_HESITATION] = "hesitation",         [MM_REVIEW_WASTED_CLICKS] = "wasted-clicks",
    [MM_REVIEW_FORCED_GUESS] = "forced-guess",     [MM_REVIEW_OPENING_HUNT] = "opening-hunt",
  };

  return keys[kind];
}
