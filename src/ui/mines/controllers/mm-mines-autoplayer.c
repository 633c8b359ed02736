/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-autoplayer.h"

#include <glib/gi18n.h>

#include "mm-board-scene.h"
#include "mm-settings.h"
#include "mm-solver-input.h"

#define SPEED_KEY "mines-autoplay-speed"

struct _MmMinesAutoplayer
{
  MmPageController parent_instance;

  guint timer;         /* runs while the session is in the autoplaying mode */
  MmHint *unexplained; /* the reason for a single move that waits for its judgement */
};

G_DEFINE_FINAL_TYPE (MmMinesAutoplayer, mm_mines_autoplayer, MM_TYPE_PAGE_CONTROLLER)

static gboolean
is_running (MmPageController *controller)
{
  return mm_mines_session_get_mode (controller->session) == MM_MINES_MODE_AUTOPLAYING;
}

static gboolean
can_play (MmPageController *controller)
{
  return is_running (controller) ||
         mm_mines_session_get_mode (controller->session) == MM_MINES_MODE_PLAYING;
}

static void
play (MmPageController *controller, MmCell cell, gboolean is_mine)
{
  MmGame *game = mm_mines_session_get_game (controller->session);
  MmBoard *board = mm_game_get_board (game);

  mm_mines_session_assist (controller->session);
  mm_board_view_go_to (controller->view, cell);

  /* The mark is cycled until a mine has a flag, or a safe cell has none. */
  while ((mm_board_get_tile (board, cell) == MM_TILE_FLAG) != is_mine)
    if (!mm_game_play (game, MM_MOVE_MARK, cell))
      return;

  if (!is_mine)
    mm_game_play (game, MM_MOVE_REVEAL, cell);
}

static gpointer
choose_in_thread (gpointer data, MmProgress *progress, GError **error)
{
  const MmSolverInput *input = data;

  return mm_hint_find_move (input->position, input->flags, input->cursor, progress, error);
}

/* Takes @hint. */
static void
explain (MmPageController *controller, MmHint *hint)
{
  mm_status_bar_say (controller->bar, MM_STATUS_BAR_INFO,
                     hint->kind == MM_HINT_MINE ? _("The program flagged a mine")
                                                : _("The program opened a cell"));
  mm_status_bar_set_detail (controller->bar, hint->text, NULL);
  mm_mines_show_hint (controller, hint);
}

static void
on_chosen (gpointer owner, gpointer data, gpointer result, const GError *error)
{
  MmPageController *controller = owner;
  g_autoptr (MmHint) hint = result;
  gboolean is_first =
      mm_board_get_layout (mm_mines_session_get_board (controller->session)) == NULL;

  if (hint == NULL)
    {
      mm_mines_session_set_autoplay (controller->session, FALSE);
      mm_status_bar_say (controller->bar, MM_STATUS_BAR_ERROR, error->message);
      return;
    }

  play (controller, hint->cell, hint->kind == MM_HINT_MINE);

  if (is_running (controller) || is_first || !can_play (controller))
    return;

  if (mm_game_is_waiting (mm_mines_session_get_game (controller->session)))
    MM_MINES_AUTOPLAYER (controller)->unexplained = g_steal_pointer (&hint);
  else
    explain (controller, g_steal_pointer (&hint));
}

static const MmJobKind move_job = { choose_in_thread, on_chosen,
                                    (GDestroyNotify) mm_solver_input_free,
                                    (GDestroyNotify) mm_hint_free };

static void
make_move (MmPageController *controller)
{
  MmGame *game = mm_mines_session_get_game (controller->session);
  MmCell cell = mm_board_find_start (mm_game_get_board (game));

  if (mm_job_is_running (controller->job) || mm_game_is_waiting (game))
    return;

  if (cell.x >= 0)
    {
      play (controller, cell, FALSE);
      return;
    }

  mm_grid_view_get_cursor (controller->view, &cell.x, &cell.y);
  mm_job_start (controller->job, &move_job, mm_solver_input_new (controller->session, cell));
  if (!is_running (controller))
    mm_status_bar_watch_job (controller->bar, controller->job, _("Thinking…"));
}

static gboolean
on_timer (gpointer controller)
{
  make_move (controller);

  return G_SOURCE_CONTINUE;
}

/* Returns the time from one move to the next. */
static guint
get_interval_ms (void)
{
  g_autofree char *speed = g_settings_get_string (mm_settings_get (), SPEED_KEY);

  if (g_str_equal (speed, "slow"))
    return 800;

  return g_str_equal (speed, "fast") ? 15 : 120;
}

static void
restart_timer (MmMinesAutoplayer *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (is_running (MM_PAGE_CONTROLLER (self)))
    self->timer =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, get_interval_ms (), on_timer, self, NULL);
}

static void
activate_step (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmPageController *controller = data;

  mm_mines_session_set_autoplay (controller->session, FALSE);
  make_move (controller);
}

static void
change_autoplay (GSimpleAction *action, GVariant *state, gpointer data)
{
  MmPageController *controller = data;

  mm_mines_session_set_autoplay (controller->session, g_variant_get_boolean (state));
}

static void
activate_stop (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  mm_mines_session_hold (MM_PAGE_CONTROLLER (controller)->session);
}

static const GActionEntry actions[] = {
  { "autoplay-step", activate_step },
  { "autoplay", NULL, NULL, "false", change_autoplay },
  { "autoplay-stop", activate_stop },
};

static void
mm_mines_autoplayer_attached (MmPageController *controller)
{
  g_autoptr (GAction) speed = g_settings_create_action (mm_settings_get (), SPEED_KEY);

  g_action_map_add_action (G_ACTION_MAP (controller->page), speed);
  g_signal_connect_object (speed, "notify::state", G_CALLBACK (restart_timer), controller,
                           G_CONNECT_SWAPPED);
}

static void
mm_mines_autoplayer_moved (MmPageController *controller)
{
  g_autoptr (MmHint) hint = g_steal_pointer (&MM_MINES_AUTOPLAYER (controller)->unexplained);

  mm_job_cancel (controller->job);
  if (hint != NULL && can_play (controller))
    explain (controller, g_steal_pointer (&hint));
}

static void
mm_mines_autoplayer_changed (MmPageController *controller)
{
  MmMinesAutoplayer *self = MM_MINES_AUTOPLAYER (controller);
  gboolean waiting = mm_game_is_waiting (mm_mines_session_get_game (controller->session));

  if (!can_play (controller) || waiting)
    mm_job_cancel (controller->job);
  if (!waiting)
    g_clear_pointer (&self->unexplained, mm_hint_free);

  mm_page_enable_action (controller->page, "autoplay-step", can_play (controller));
  mm_page_enable_action (controller->page, "autoplay", can_play (controller));
  if (is_running (controller) == (self->timer != 0))
    return;

  mm_page_controller_set_state (controller, "autoplay",
                                g_variant_new_boolean (is_running (controller)));
  mm_job_cancel (controller->job);
  restart_timer (self);
}

static void
mm_mines_autoplayer_dispose (GObject *object)
{
  g_clear_handle_id (&MM_MINES_AUTOPLAYER (object)->timer, g_source_remove);
  g_clear_pointer (&MM_MINES_AUTOPLAYER (object)->unexplained, mm_hint_free);

  G_OBJECT_CLASS (mm_mines_autoplayer_parent_class)->dispose (object);
}

static void
mm_mines_autoplayer_class_init (MmMinesAutoplayerClass *klass)
{
  MmPageControllerClass *controller_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->dispose = mm_mines_autoplayer_dispose;
  controller_class->actions = actions;
  controller_class->n_actions = G_N_ELEMENTS (actions);
  controller_class->attached = mm_mines_autoplayer_attached;
  controller_class->moved = mm_mines_autoplayer_moved;
  controller_class->changed = mm_mines_autoplayer_changed;
  controller_class->leave = mm_page_controller_cancel_job;
}

static void
mm_mines_autoplayer_init (MmMinesAutoplayer *self)
{
}
