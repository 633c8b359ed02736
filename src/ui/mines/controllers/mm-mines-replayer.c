/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-replayer.h"

#include <glib/gi18n.h>

#include "mm-label-text.h"
#include "mm-metric-labels.h"
#include "mm-review.h"
#include "mm-solver-input.h"
#include "mm-verdict.h"

/* The covered board shows for this long before the first click, which is at time 0. */
#define LEAD_IN_MS 300

struct _MmMinesReplayer
{
  MmPageController parent_instance;

  MmPlayback *playback;
  GArray *guesses; /* of MmNeedlessGuess; NULL until the review has found some */
};

G_DEFINE_FINAL_TYPE (MmMinesReplayer, mm_mines_replayer, MM_TYPE_PAGE_CONTROLLER)

static void
say_caption (MmMinesReplayer *self, const MmRecord *record)
{
  MmStatusBar *bar = MM_PAGE_CONTROLLER (self)->bar;
  guint guesses = self->guesses != NULL ? self->guesses->len : 0;
  g_autofree char *title = NULL;
  g_autofree char *review = NULL;

  if (record->player != NULL && *record->player != '\0')
    {
      g_autofree char *player = mm_label_text_new (record->player, MM_LABEL_NAME_LENGTH);

      /* Translators: %s is a player's name. */
      title = g_strdup_printf (_("Replay of a game by %s"), player);
    }
  mm_status_bar_say (bar, MM_STATUS_BAR_INFO, title != NULL ? title : _("Replay"));

  if (guesses > 0)
    {
      review = g_strdup_printf (ngettext ("%u guess while a safe cell existed",
                                          "%u guesses while a safe cell existed", guesses),
                                guesses);
      mm_status_bar_set_detail (bar, review, NULL);
    }
}

static void
report (MmMinesReplayer *self)
{
  MmPageController *controller = MM_PAGE_CONTROLLER (self);
  const MmRecord *record = mm_mines_session_get_record (controller->session);
  MmBoard *board = mm_mines_session_get_board (controller->session);

  if (mm_board_is_finished (board))
    {
      MmScore score = mm_metrics_score (record, board);

      mm_terms_say_result (controller->bar, &score, MM_WIN_PLAIN, NULL);
    }
  else
    {
      say_caption (self, record);
    }

  if (mm_board_get_state (board) != MM_BOARD_WON)
    mm_status_bar_add_button (controller->bar, _("Play from Here"), "win.play-from-here");
  mm_status_bar_add_button (controller->bar, _("Close"), "win.show-game");
  if (!mm_board_is_finished (board))
    mm_status_bar_set_owner (controller->bar, self);
}

static gboolean
shows_caption (MmMinesReplayer *self)
{
  return mm_status_bar_get_owner (MM_PAGE_CONTROLLER (self)->bar) == self;
}

static gpointer
review_in_thread (gpointer record, MmProgress *progress, GError **error)
{
  return mm_review_record (record, progress, error);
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
      gint64 mark = (gint64) g_array_index (guesses, MmNeedlessGuess, i).time_ms + LEAD_IN_MS - 1;

      g_array_append_val (marks, mark);
    }

  self->guesses = g_steal_pointer (&guesses);
  mm_playback_set_marks (self->playback, marks);
  mm_page_enable_action (MM_PAGE_CONTROLLER (self)->page, "next-guess", TRUE);
  if (shows_caption (self))
    report (self);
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

  mm_board_view_take_hint (controller->view, mm_verdict_steal_hint (verdict));
  mm_mines_say (controller, MM_STATUS_BAR_INFO, verdict->text);
}

static const MmJobKind explain_job = { explain_in_thread, on_explained,
                                       (GDestroyNotify) mm_solver_input_free,
                                       (GDestroyNotify) mm_verdict_free };

static void
on_position_changed (MmMinesReplayer *self)
{
  MmPageController *controller = MM_PAGE_CONTROLLER (self);
  double x;
  double y;

  mm_mines_session_seek (controller->session,
                         mm_playback_get_position (self->playback) - LEAD_IN_MS);
  if (mm_replay_get_pointer (mm_mines_session_get_replay (controller->session), &x, &y))
    mm_grid_view_scroll_to (MM_GRID_VIEW (controller->view), x - 0.5, y - 0.5);
}

static void
on_playing_changed (MmMinesReplayer *self)
{
  mm_page_controller_set_state (MM_PAGE_CONTROLLER (self), "pause",
                                g_variant_new_boolean (!mm_playback_get_playing (self->playback)));
}

static void
on_pause_requested (MmMinesReplayer *self, GVariant *paused)
{
  if (self->playback != NULL)
    mm_playback_set_playing (self->playback, !g_variant_get_boolean (paused));
}

static void
drop_playback (MmMinesReplayer *self)
{
  if (self->playback != NULL)
    g_signal_handlers_disconnect_by_data (self->playback, self);
  g_clear_object (&self->playback);
  g_clear_pointer (&self->guesses, g_array_unref);
}

static void
start_playback (MmMinesReplayer *self, MmReplay *replay)
{
  const MmRecord *record = mm_replay_get_record (replay);
  g_autoptr (GArray) stops = mm_replay_list_stops (replay);
  gint64 time_ms;

  for (guint i = 0; i < stops->len; i++)
    g_array_index (stops, gint64, i) += LEAD_IN_MS;

  self->playback = mm_playback_new ((gint64) mm_record_get_duration (record) + LEAD_IN_MS, 1000);
  mm_playback_set_stops (self->playback, stops);
  g_signal_connect_swapped (self->playback, "notify::playing", G_CALLBACK (on_playing_changed),
                            self);
  mm_page_enable_action (MM_PAGE_CONTROLLER (self)->page, "pause", TRUE);

  /* A replay that comes back after a restart waits where it was left. */
  if (mm_mines_session_get_replay_time (MM_PAGE_CONTROLLER (self)->session, &time_ms))
    mm_playback_set_position (self->playback, time_ms + LEAD_IN_MS);
  else
    mm_playback_set_playing (self->playback, TRUE);
  on_playing_changed (self);
  g_signal_connect_swapped (self->playback, "notify::position", G_CALLBACK (on_position_changed),
                            self);

  report (self);
  mm_job_start (MM_PAGE_CONTROLLER (self)->job, &review_job, mm_record_copy (record));
}

static void
hold (MmPageController *controller)
{
  MmMinesReplayer *self = MM_MINES_REPLAYER (controller);

  if (self->playback != NULL)
    mm_playback_set_playing (self->playback, FALSE);
}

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
  GArray *marks = mm_playback_get_marks (self->playback);
  guint next = 0;

  while (next < marks->len &&
         g_array_index (marks, gint64, next) <= mm_playback_get_position (self->playback))
    next++;
  if (next == marks->len)
    next = 0;

  hold (controller);
  mm_playback_set_position (self->playback, g_array_index (marks, gint64, next));
  mm_job_start (
      controller->job, &explain_job,
      mm_solver_input_new_for_session (controller->session,
                                       g_array_index (self->guesses, MmNeedlessGuess, next).cell));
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
  GAction *hint = g_action_map_lookup_action (G_ACTION_MAP (controller->page), "hint");
  GAction *pause = g_action_map_lookup_action (G_ACTION_MAP (controller->page), "pause");

  /* A hint is about one moment, which must last while it is read. */
  g_signal_connect_object (hint, "activate", G_CALLBACK (hold), controller, G_CONNECT_SWAPPED);
  g_signal_connect_object (pause, "change-state", G_CALLBACK (on_pause_requested), controller,
                           G_CONNECT_SWAPPED);
}

static void
mm_mines_replayer_replaced (MmPageController *controller)
{
  MmMinesReplayer *self = MM_MINES_REPLAYER (controller);
  MmReplay *replay = mm_mines_session_get_replay (controller->session);

  drop_playback (self);
  if (replay != NULL)
    start_playback (self, replay);

  mm_status_bar_set_playback (controller->bar, self->playback);
  mm_page_enable_action (controller->page, "next-guess", FALSE);
}

static void
mm_mines_replayer_moved (MmPageController *controller)
{
  MmMinesReplayer *self = MM_MINES_REPLAYER (controller);

  /* Once the review is in, the job can only be explaining a moment that has now passed. */
  if (self->guesses != NULL)
    mm_job_cancel (controller->job);

  if (self->playback != NULL &&
      (!shows_caption (self) ||
       mm_board_is_finished (mm_mines_session_get_board (controller->session))))
    report (self);
}

static void
mm_mines_replayer_changed (MmPageController *controller)
{
  gboolean in_game = mm_mines_session_get_shown_game (controller->session) != NULL;
  gboolean in_replay = mm_mines_session_get_replay (controller->session) != NULL;
  MmBoard *board = mm_mines_session_get_board (controller->session);

  mm_page_enable_action (controller->page, "replay", in_game && mm_board_is_finished (board));
  mm_page_enable_action (controller->page, "play-from-here",
                         in_replay && mm_board_get_state (board) != MM_BOARD_WON);
  mm_page_enable_action (controller->page, "show-game", !in_game);
}

static void
mm_mines_replayer_dispose (GObject *object)
{
  drop_playback (MM_MINES_REPLAYER (object));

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
  controller_class->leave = hold;
}

static void
mm_mines_replayer_init (MmMinesReplayer *self)
{
}
