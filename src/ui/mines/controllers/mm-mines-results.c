/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-results.h"

#include <glib/gi18n.h>

#include "mm-board-scene.h"
#include "mm-game-settings.h"
#include "mm-hint-finder.h"
#include "mm-label-text.h"
#include "mm-player-entry.h"
#include "mm-settings.h"
#include "mm-verdict.h"

struct _MmMinesResults
{
  MmPageController parent_instance;

  MmMinesMode mode;      /* when the message was last written */
  guint64 unassisted_id; /* of the game that showed at the last change, if it was unassisted */
  MmScore score;
};

G_DEFINE_FINAL_TYPE (MmMinesResults, mm_mines_results, MM_TYPE_PAGE_CONTROLLER)

static void
offer_next_level (MmPageController *controller)
{
  const MmGameSetup *setup = mm_game_get_setup (mm_mines_session_get_game (controller->session));
  const MmLevel *level = mm_game_setup_find_next_level (setup);
  g_autofree char *label = NULL;

  if (level == NULL || mm_rule_has_fixed_layout (setup->rule))
    return;

  /* Translators: %s is a level or a size of maze, such as "Expert" or "Medium". */
  label = g_strdup_printf (_("Next: %s"), _(level->title));
  mm_status_bar_add_button (controller->bar, label, "win.next-level");
}

/* @verdict is NULL for a win, and for a loss until it has been judged. */
static void
say_result (MmMinesResults *self, const char *verdict, gboolean guess_was_forced)
{
  MmPageController *controller = MM_PAGE_CONTROLLER (self);
  GtkWidget *next;

  mm_mines_say_result (controller, &self->score, verdict);

  if (self->score.result == MM_RESULT_WON &&
      mm_game_get_setup (mm_mines_session_get_game (controller->session))->day != 0)
    {
      mm_status_bar_add_button (controller->bar, _("Calendar"), "win.daily-calendar");
    }
  else if (self->score.result == MM_RESULT_WON)
    {
      mm_player_entry_offer (
          controller->page, mm_mines_session_get_history (controller->session),
          mm_game_get_state (mm_mines_session_get_game (controller->session)).id);
      mm_status_bar_add_button (controller->bar, _("Watch"), "win.replay");
      offer_next_level (controller);
    }
  else
    {
      mm_status_bar_add_button (controller->bar, _("Undo"), "win.undo");
      mm_status_bar_add_button (controller->bar, _("Try Again"), "win.restart");
    }

  mm_status_bar_add_button (controller->bar, C_("button", "Review"), "win.review");
  if (guess_was_forced)
    next = mm_status_bar_add_button (controller->bar, _("No-Guess Board"), "win.new-no-guess");
  else
    next = mm_status_bar_add_button (controller->bar, _("New Board"), "win.new");
  gtk_widget_add_css_class (next, "suggested-action");
}

static gpointer
judge_in_thread (gpointer data, MmProgress *progress, GError **error)
{
  const MmRecord *record = data;
  const MmMove *last = mm_record_get_move (record, record->moves->len - 1);
  g_autoptr (MmBoard) board = mm_record_create_board (record, record->moves->len - 1);
  g_autoptr (MmPosition) before = mm_board_get_position (board);
  g_autofree guint8 *flags = mm_hint_list_marks (board);
  MmCell hit = last->cell;
  MmCell neighbors[8];
  int count = mm_cell_get_neighbors (last->cell, before->width, before->height, neighbors);

  mm_board_play (board, last);
  for (int i = 0; i < count; i++)
    if (mm_board_get_tile (board, neighbors[i]) == MM_TILE_EXPLODED)
      hit = neighbors[i];

  return mm_verdict_new (before, flags, hit, last->kind == MM_MOVE_CHORD, progress, error);
}

static void
on_judged (gpointer owner, gpointer record, gpointer result, const GError *error)
{
  g_autoptr (MmVerdict) verdict = result;
  MmHint *hint;

  if (verdict == NULL)
    return;

  /* The cursor moves first, so that a screen reader speaks the verdict at its cell. */
  hint = mm_verdict_steal_hint (verdict);
  if (hint != NULL)
    mm_board_view_take_hint (MM_PAGE_CONTROLLER (owner)->view, hint);
  say_result (owner, verdict->text, hint == NULL);
  if (hint != NULL)
    mm_mines_speak_hint (owner, hint);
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

  say_result (self, NULL, FALSE);
  if (self->score.result == MM_RESULT_LOST)
    mm_job_start (controller->job, &verdict_job, mm_record_copy (record));
}

static void
offer_first_lesson (MmPageController *controller)
{
  GtkWidget *link =
      mm_status_bar_add_button (controller->bar, _("Take the first lesson"), "win.lesson::first");

  gtk_widget_add_css_class (link, "quiet");
}

static void
report_playing (MmPageController *controller, MmBoard *board)
{
  gboolean can_go_back = mm_mines_session_can_undo_new_game (controller->session);
  const char *headline = _("Click any cell to begin");

  if (mm_board_find_start (board).x >= 0)
    headline = _("Start at the ticked cell.");
  else if (mm_board_get_state (board) != MM_BOARD_READY)
    headline = can_go_back ? _("Play on from here") : NULL;

  if (headline == NULL)
    {
      mm_status_bar_clear (controller->bar);
      mm_status_bar_set_owner (controller->bar, MM_MINES_IDLE_OWNER (controller));
      return;
    }

  mm_status_bar_say (controller->bar, MM_STATUS_BAR_INFO, headline);
  mm_status_bar_set_icon_name (controller->bar, "mm-flag-symbolic");
  mm_status_bar_set_tip (
      controller->bar,
      can_go_back
          ? _("Until you open a cell, Undo brings back the game that you left.")
          : _("A number counts the mines around it. Right-click or press F to flag a mine."));
  if (can_go_back)
    mm_status_bar_add_button (controller->bar, _("Undo"), "win.undo");
  else if (g_settings_get_boolean (mm_settings_get (), "offer-first-lesson"))
    offer_first_lesson (controller);
}

static void
say_replay_caption (MmPageController *controller, const MmRecord *record)
{
  GArray *marks = mm_playback_get_marks (mm_mines_session_get_playback (controller->session));
  g_autofree char *title = NULL;
  g_autofree char *review = NULL;

  if (record->player != NULL && *record->player != '\0')
    {
      g_autofree char *player = mm_label_text_new (record->player, MM_LABEL_NAME_LENGTH);

      /* Translators: %s is a player's name. */
      title = g_strdup_printf (_("Replay of a game by %s"), player);
    }
  if (marks != NULL)
    review = g_strdup_printf (ngettext ("%u guess while a safe cell existed",
                                        "%u guesses while a safe cell existed", marks->len),
                              marks->len);

  mm_status_bar_say (controller->bar, MM_STATUS_BAR_INFO, title != NULL ? title : _("Replay"));
  mm_status_bar_set_detail (controller->bar, review, NULL);
  mm_status_bar_set_owner (controller->bar, controller);
}

static void
report_replay (MmPageController *controller, MmBoard *board)
{
  const MmRecord *record = mm_mines_session_get_record (controller->session);

  if (mm_board_is_finished (board))
    {
      MmScore score = mm_metrics_score (record, board);

      mm_mines_say_result (controller, &score, NULL);
    }
  else
    {
      say_replay_caption (controller, record);
    }

  if (mm_board_get_state (board) != MM_BOARD_WON)
    mm_status_bar_add_button (controller->bar, _("Play from Here"), "win.play-from-here");
  mm_status_bar_add_button (controller->bar, C_("button", "Review"), "win.review");
  mm_status_bar_add_button (controller->bar, _("Close"), "win.show-game");
}

static void
report (MmPageController *controller)
{
  MmMinesResults *self = MM_MINES_RESULTS (controller);
  MmBoard *board = mm_mines_session_get_board (controller->session);

  mm_job_cancel (controller->job);
  self->mode = mm_mines_session_get_mode (controller->session);

  switch (self->mode)
    {
    case MM_MINES_MODE_PLAYING:
      report_playing (controller, board);
      break;

    case MM_MINES_MODE_PAUSED:
      mm_status_bar_say (controller->bar, MM_STATUS_BAR_INFO, _("The clock is stopped"));
      mm_status_bar_set_detail (controller->bar, _("Click the board or press P to go on."), NULL);
      break;

    case MM_MINES_MODE_AUTOPLAYING:
      mm_status_bar_say (controller->bar, MM_STATUS_BAR_INFO, _("The program is playing."));
      mm_status_bar_add_button (controller->bar, _("Stop"), "win.autoplay-stop");
      mm_status_bar_set_owner (controller->bar, controller);
      break;

    case MM_MINES_MODE_FINISHED:
      report_end (self);
      break;

    case MM_MINES_MODE_ANALYSING:
      mm_mines_say (controller, MM_STATUS_BAR_INFO,
                    _("A position to analyse. Its flags are taken to be mines."));
      break;

    case MM_MINES_MODE_REPLAYING:
      report_replay (controller, board);
      break;
    }
}

/* The review has marked the needless guesses. Its count must not replace an answer to the user. */
static void
on_marks_changed (MmPageController *controller)
{
  if (mm_status_bar_get_owner (controller->bar) == controller)
    report (controller);
}

static void
mm_mines_results_replaced (MmPageController *controller)
{
  MmPlayback *playback = mm_mines_session_get_playback (controller->session);

  if (playback != NULL)
    g_signal_connect_object (playback, "marks-changed", G_CALLBACK (on_marks_changed), controller,
                             G_CONNECT_SWAPPED);
  report (controller);
}

static void
mm_mines_results_changed (MmPageController *controller)
{
  MmMinesResults *self = MM_MINES_RESULTS (controller);
  MmGameState game = mm_game_get_state (mm_mines_session_get_game (controller->session));

  if (mm_mines_session_get_mode (controller->session) != self->mode)
    report (controller);

  if (game.assisted && game.id == self->unassisted_id && self->mode == MM_MINES_MODE_PLAYING)
    mm_status_bar_say (controller->bar, MM_STATUS_BAR_INFO,
                       _("That counts as help, so this game will not set a best time."));
  self->unassisted_id = game.assisted ? 0 : game.id;
}

/* The messages of autoplay and of a replay have an owner, and stay from move to move so that their
 * buttons are not replaced under the pointer. */
static void
mm_mines_results_moved (MmPageController *controller)
{
  if (mm_status_bar_get_owner (controller->bar) != controller ||
      mm_board_is_finished (mm_mines_session_get_board (controller->session)))
    report (controller);
}

static void
mm_mines_results_class_init (MmMinesResultsClass *klass)
{
  MmPageControllerClass *controller_class = &klass->parent_class;

  controller_class->replaced = mm_mines_results_replaced;
  controller_class->moved = mm_mines_results_moved;
  controller_class->changed = mm_mines_results_changed;
}

static void
mm_mines_results_init (MmMinesResults *self)
{
}
