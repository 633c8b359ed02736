/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-replayer.h"

#include <glib/gi18n.h>

#include "mm-risky-moves.h"
#include "mm-settings.h"
#include "mm-solver-input.h"
#include "mm-verdict.h"

struct _MmMinesReplayer
{
  MmPageController parent_instance;

  GArray *guesses; /* the needless ones, as MmRiskyMove; NULL until the review has found some */
};

G_DEFINE_FINAL_TYPE (MmMinesReplayer, mm_mines_replayer, MM_TYPE_PAGE_CONTROLLER)

static gpointer
review_in_thread (gpointer record, MmProgress *progress, GError **error)
{
  GArray *moves = mm_risky_moves_find (record, progress, error);

  for (guint i = moves != NULL ? moves->len : 0; i-- > 0;)
    if (g_array_index (moves, MmRiskyMove, i).kind != MM_RISK_NEEDLESS)
      g_array_remove_index (moves, i);

  return moves;
}

static void
on_reviewed (gpointer owner, gpointer record, gpointer result, const GError *error)
{
  MmMinesReplayer *self = owner;
  g_autoptr (GArray) guesses = result;
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (gint64));

  if (guesses == NULL || guesses->len == 0)
    return;

  /* A mark is just before its move, where the safe cell can still be shown. */
  for (guint i = 0; i < guesses->len; i++)
    {
      gint64 mark =
          (gint64) g_array_index (guesses, MmRiskyMove, i).time_ms + MM_REPLAY_LEAD_IN_MS - 1;

      g_array_append_val (marks, mark);
    }

  self->guesses = g_steal_pointer (&guesses);
  mm_playback_set_marks (mm_mines_session_get_playback (MM_PAGE_CONTROLLER (self)->session), marks);
  mm_page_enable_action (MM_PAGE_CONTROLLER (self)->page, "next-guess", TRUE);
}

static const MmJobKind review_job = { review_in_thread, on_reviewed,
                                      (GDestroyNotify) mm_record_free,
                                      (GDestroyNotify) g_array_unref };

/* The input's cursor is on the cell that was risked. */
static gpointer
explain_in_thread (gpointer data, MmProgress *progress, GError **error)
{
  const MmSolverInput *input = data;

  return mm_verdict_new (input->position, NULL, input->cursor, FALSE, progress, error);
}

static void
on_explained (gpointer owner, gpointer data, gpointer result, const GError *error)
{
  MmPageController *controller = owner;
  g_autoptr (MmVerdict) verdict = result;

  if (verdict == NULL || verdict->safe == NULL)
    return;

  mm_mines_show_hint (controller, mm_verdict_steal_hint (verdict));
  mm_mines_say (controller, MM_STATUS_BAR_INFO, _("The next move was a needless guess"));
  mm_status_bar_set_detail (controller->bar, verdict->text, NULL);
}

static const MmJobKind explain_job = { explain_in_thread, on_explained,
                                       (GDestroyNotify) mm_solver_input_free,
                                       (GDestroyNotify) mm_verdict_free };

static void
activate_replay (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMinesSession *session = MM_PAGE_CONTROLLER (data)->session;

  mm_mines_session_show_replay (session, mm_mines_session_get_record (session));
}

static void
activate_next_guess (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMinesReplayer *self = data;
  MmPageController *controller = data;
  MmPlayback *playback = mm_mines_session_get_playback (controller->session);
  GArray *marks = mm_playback_get_marks (playback);
  guint next = 0;

  while (next < marks->len &&
         g_array_index (marks, gint64, next) <= mm_playback_get_position (playback))
    next++;
  if (next == marks->len)
    next = 0;

  mm_mines_session_hold (controller->session);
  mm_playback_set_position (playback, g_array_index (marks, gint64, next));
  mm_job_start (controller->job, &explain_job,
                mm_solver_input_new (controller->session,
                                     g_array_index (self->guesses, MmRiskyMove, next).cell));
}

static void
activate_play_from_here (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMinesSession *session = MM_PAGE_CONTROLLER (data)->session;

  mm_mines_session_take_game (session, mm_replay_take_over (mm_mines_session_get_replay (session)));
}

static void
activate_show_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_mines_session_show_game (MM_PAGE_CONTROLLER (data)->session);
}

static const GActionEntry actions[] = {
  { "replay", activate_replay },
  { "next-guess", activate_next_guess },
  { "play-from-here", activate_play_from_here },
  { "show-game", activate_show_game },
};

static void
mm_mines_replayer_attached (MmPageController *controller)
{
  g_autoptr (GAction) trace = g_settings_create_action (mm_settings_get (), "mines-show-trace");

  g_action_map_add_action (G_ACTION_MAP (controller->page), trace);
}

static void
mm_mines_replayer_replaced (MmPageController *controller)
{
  MmMinesReplayer *self = MM_MINES_REPLAYER (controller);
  MmReplay *replay = mm_mines_session_get_replay (controller->session);

  g_clear_pointer (&self->guesses, g_array_unref);
  if (replay != NULL)
    mm_job_start (controller->job, &review_job, mm_record_copy (mm_replay_get_record (replay)));

  mm_status_bar_set_playback (controller->bar, mm_mines_session_get_playback (controller->session));
  mm_page_enable_action (controller->page, "next-guess", FALSE);
}

static void
mm_mines_replayer_moved (MmPageController *controller)
{
  MmMinesReplayer *self = MM_MINES_REPLAYER (controller);

  /* Once the review is in, the job can only be explaining a moment that has now passed. */
  if (self->guesses != NULL)
    mm_job_cancel (controller->job);
}

static void
mm_mines_replayer_changed (MmPageController *controller)
{
  gboolean in_game = mm_mines_session_get_shown_game (controller->session) != NULL;
  MmReplay *replay = mm_mines_session_get_replay (controller->session);
  MmBoard *board = mm_mines_session_get_board (controller->session);
  double x;
  double y;

  if (replay != NULL && mm_replay_get_pointer (replay, &x, &y))
    mm_grid_view_scroll_to (controller->view, x - 0.5, y - 0.5);

  mm_page_enable_action (controller->page, "replay", in_game && mm_board_is_finished (board));
  mm_page_enable_action (controller->page, "play-from-here",
                         replay != NULL && mm_board_get_state (board) != MM_BOARD_WON);
  mm_page_enable_action (controller->page, "show-game", !in_game);
}

static void
mm_mines_replayer_dispose (GObject *object)
{
  g_clear_pointer (&MM_MINES_REPLAYER (object)->guesses, g_array_unref);

  G_OBJECT_CLASS (mm_mines_replayer_parent_class)->dispose (object);
}

static void
mm_mines_replayer_class_init (MmMinesReplayerClass *klass)
{
  MmPageControllerClass *controller_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->dispose = mm_mines_replayer_dispose;
  controller_class->actions = actions;
  controller_class->n_actions = G_N_ELEMENTS (actions);
  controller_class->attached = mm_mines_replayer_attached;
  controller_class->replaced = mm_mines_replayer_replaced;
  controller_class->moved = mm_mines_replayer_moved;
  controller_class->changed = mm_mines_replayer_changed;
}

static void
mm_mines_replayer_init (MmMinesReplayer *self)
{
}
