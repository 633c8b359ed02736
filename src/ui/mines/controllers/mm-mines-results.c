/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-results.h"

#include <glib/gi18n.h>

#include "mm-board-scene.h"
#include "mm-history.h"
#include "mm-metric-labels.h"
#include "mm-solver-input.h"
#include "mm-verdict.h"

typedef enum
{
  STANDING_PLAYING,
  STANDING_AT_START,
  STANDING_PAUSED,
  STANDING_AUTOPLAY,
  STANDING_WON,
  STANDING_LOST,
  STANDING_POSITION,
  STANDING_REPLAY, /* which speaks for itself */
} Standing;

struct _MmMinesResults
{
  MmPageController parent_instance;

  Standing standing;
  gboolean unassisted; /* the game that shows was unassisted at the last update */
  MmScore score;
  MmGame *best_game; /* weak: the last game to set a record */
};

G_DEFINE_FINAL_TYPE (MmMinesResults, mm_mines_results, MM_TYPE_PAGE_CONTROLLER)

static Standing
get_standing (MmMinesSession *session)
{
  MmBoard *board = mm_mines_session_get_board (session);

  if (mm_mines_session_get_replay (session) != NULL)
    return STANDING_REPLAY;
  if (mm_mines_session_get_position (session) != NULL)
    return STANDING_POSITION;
  if (mm_board_is_finished (board))
    return mm_board_get_state (board) == MM_BOARD_WON ? STANDING_WON : STANDING_LOST;
  if (mm_mines_session_is_paused (session))
    return STANDING_PAUSED;
  if (mm_mines_session_get_autoplay (session))
    return STANDING_AUTOPLAY;

  return mm_board_find_start (board).x >= 0 ? STANDING_AT_START : STANDING_PLAYING;
}

static MmWinKind
get_win_kind (MmMinesResults *self)
{
  MmGame *game = mm_mines_session_get_game (MM_PAGE_CONTROLLER (self)->session);

  if (game == self->best_game)
    return MM_WIN_BEST;

  return mm_game_get_assisted (game) ? MM_WIN_ASSISTED : MM_WIN_PLAIN;
}

static void
say_result (MmMinesResults *self, const char *verdict)
{
  MmPageController *controller = MM_PAGE_CONTROLLER (self);

  mm_terms_say_result (controller->bar, &self->score, get_win_kind (self), verdict);

  if (self->score.result == MM_RESULT_WON)
    mm_status_bar_add_button (controller->bar, _("Watch"), "win.replay");
  else
    mm_status_bar_add_button (controller->bar, _("Undo"), "win.undo");
  mm_status_bar_add_button (controller->bar, _("New Board"), "win.new");
}

static gpointer
judge_in_thread (gpointer data, MmProgress *progress, GError **error)
{
  const MmRecord *record = data;
  const MmMove *last = mm_record_get_move (record, record->moves->len - 1);
  g_autoptr (MmBoard) board = mm_record_create_board (record, record->moves->len - 1);
  g_autoptr (MmSolverInput) before = mm_solver_input_new (board, last->cell);
  MmCell hit = last->cell;
  MmCell neighbors[8];
  int count = mm_cell_get_neighbors (last->cell, before->position->width, before->position->height,
                                     neighbors);

  mm_board_play (board, last);
  for (int i = 0; i < count; i++)
    if (mm_board_get_tile (board, neighbors[i]) == MM_TILE_EXPLODED)
      hit = neighbors[i];

  return mm_verdict_new (before->position, before->flags, hit, last->kind == MM_MOVE_CHORD,
                         progress, error);
}

static void
on_judged (gpointer owner, gpointer record, gpointer result, const GError *error)
{
  g_autoptr (MmVerdict) verdict = result;

  if (verdict == NULL)
    return;

  if (verdict->mine != NULL || verdict->safe != NULL)
    mm_board_view_take_hint (MM_PAGE_CONTROLLER (owner)->view, mm_verdict_steal_hint (verdict));
  say_result (owner, verdict->text);
}

static const MmJobKind verdict_job = { judge_in_thread, on_judged, (GDestroyNotify) mm_record_free,
                                       (GDestroyNotify) mm_verdict_free };

static void
report_end (MmMinesResults *self)
{
  MmPageController *controller = MM_PAGE_CONTROLLER (self);
  MmGame *game = mm_mines_session_get_game (controller->session);
  const MmRecord *record = mm_game_get_record (game);

  self->score = mm_metrics_score (record, mm_game_get_board (game));

  say_result (self, NULL);
  if (self->standing == STANDING_LOST)
    mm_job_start (controller->job, &verdict_job, mm_record_copy (record));
}

/* Says what Undo does while it would bring back the game that was replaced. */
static void
offer_previous_game (MmPageController *controller, gboolean as_detail)
{
  const char *text = _("Until you open a cell, Undo brings back the game that you left.");

  if (mm_mines_session_get_game_to_bring_back (controller->session) == NULL)
    return;

  if (as_detail)
    mm_status_bar_set_detail (controller->bar, text, NULL);
  else
    mm_status_bar_say (controller->bar, MM_STATUS_BAR_INFO, text);
  mm_status_bar_add_button (controller->bar, _("Undo"), "win.undo");
}

static void
report (MmPageController *controller)
{
  MmMinesResults *self = MM_MINES_RESULTS (controller);

  mm_job_cancel (controller->job);
  self->standing = get_standing (controller->session);

  switch (self->standing)
    {
    case STANDING_PLAYING:
      mm_status_bar_clear (controller->bar);
      offer_previous_game (controller, FALSE);
      break;

    case STANDING_AT_START:
      mm_status_bar_say (controller->bar, MM_STATUS_BAR_INFO, _("Start at the ticked cell."));
      offer_previous_game (controller, TRUE);
      break;

    case STANDING_PAUSED:
      mm_status_bar_say (controller->bar, MM_STATUS_BAR_INFO,
                         _("Click the board or press P to go on."));
      break;

    case STANDING_AUTOPLAY:
      mm_status_bar_say (controller->bar, MM_STATUS_BAR_INFO, _("The program is playing."));
      mm_status_bar_add_button (controller->bar, _("Stop"), "win.autoplay-stop");
      break;

    case STANDING_WON:
    case STANDING_LOST:
      report_end (self);
      break;

    case STANDING_POSITION:
      mm_mines_say (controller, MM_STATUS_BAR_INFO,
                    _("A position to analyse. Its flags are taken to be mines."));
      break;

    case STANDING_REPLAY:
      break;
    }
}

static void
mm_mines_results_replaced (MmPageController *controller)
{
  /* A game that is assisted from its start has lost nothing that needs telling. */
  MM_MINES_RESULTS (controller)->unassisted = FALSE;
  report (controller);
}

static void
mm_mines_results_changed (MmPageController *controller)
{
  MmMinesResults *self = MM_MINES_RESULTS (controller);
  MmGame *game = mm_mines_session_get_shown_game (controller->session);
  gboolean was_unassisted = self->unassisted;

  if (get_standing (controller->session) != self->standing)
    report (controller);

  self->unassisted = game != NULL && !mm_game_get_assisted (game);
  if (was_unassisted && !self->unassisted &&
      (self->standing == STANDING_PLAYING || self->standing == STANDING_AT_START))
    mm_status_bar_say (controller->bar, MM_STATUS_BAR_INFO,
                       _("That counts as help, so this game will not set a best time."));
}

static void
mm_mines_results_moved (MmPageController *controller)
{
  /* The Stop button must not be made anew under the pointer at each move. */
  if (MM_MINES_RESULTS (controller)->standing == STANDING_AUTOPLAY)
    mm_mines_results_changed (controller);
  else
    report (controller);
}

static void
on_decided (MmMinesResults *self, MmGame *game)
{
  if (mm_history_add_mines (mm_history_get_default (), game, mm_game_get_name (game)))
    g_set_weak_pointer (&self->best_game, game);
}

static void
mm_mines_results_attached (MmPageController *controller)
{
  g_signal_connect_object (controller->session, "decided", G_CALLBACK (on_decided), controller,
                           G_CONNECT_SWAPPED);
}

static void
mm_mines_results_dispose (GObject *object)
{
  g_clear_weak_pointer (&MM_MINES_RESULTS (object)->best_game);

  G_OBJECT_CLASS (mm_mines_results_parent_class)->dispose (object);
}

static void
mm_mines_results_class_init (MmMinesResultsClass *klass)
{
  MmPageControllerClass *controller_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->dispose = mm_mines_results_dispose;
  controller_class->attached = mm_mines_results_attached;
  controller_class->replaced = mm_mines_results_replaced;
  controller_class->moved = mm_mines_results_moved;
  controller_class->changed = mm_mines_results_changed;
}

static void
mm_mines_results_init (MmMinesResults *self)
{
}
