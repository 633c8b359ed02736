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

  gboolean running;
  guint beat_source;
};

G_DEFINE_FINAL_TYPE (MmMinesAutoplayer, mm_mines_autoplayer, MM_TYPE_PAGE_CONTROLLER)

static gboolean
can_play (MmPageController *controller)
{
  return mm_mines_session_get_shown_game (controller->session) != NULL &&
         mm_mines_session_is_open (controller->session);
}

static void
play (MmPageController *controller, MmCell cell, gboolean is_mine)
{
  MmGame *game = mm_mines_session_get_game (controller->session);
  MmBoard *board = mm_game_get_board (game);

  mm_game_mark_assisted (game);
  mm_board_view_go_to (controller->view, cell);

  /* The mark goes round its cycle until a mine has a flag, or a safe cell has none. */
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

  if (!MM_MINES_AUTOPLAYER (controller)->running && !is_first && can_play (controller))
    {
      mm_status_bar_say (controller->bar, MM_STATUS_BAR_INFO, hint->text);
      mm_board_view_take_hint (controller->view, g_steal_pointer (&hint));
    }
}

static const MmJobKind move_job = { choose_in_thread, on_chosen,
                                    (GDestroyNotify) mm_solver_input_free,
                                    (GDestroyNotify) mm_hint_free };

static void
make_move (MmPageController *controller)
{
  MmGame *game = mm_mines_session_get_game (controller->session);
  MmCell cell = mm_board_find_start (mm_game_get_board (game));

  if (mm_job_is_running (controller->job) || mm_game_get_dealing (game))
    return;

  if (cell.x >= 0)
    {
      play (controller, cell, FALSE);
      return;
    }

  mm_grid_view_get_cursor (MM_GRID_VIEW (controller->view), &cell.x, &cell.y);
  mm_job_start (controller->job, &move_job,
                mm_solver_input_new_for_session (controller->session, cell));
  if (!MM_MINES_AUTOPLAYER (controller)->running)
    mm_status_bar_watch_job (controller->bar, controller->job, _("Thinking…"));
}

static gboolean
on_beat (gpointer controller)
{
  make_move (controller);

  return G_SOURCE_CONTINUE;
}

/* Returns the time from one move to the next. */
static guint
get_beat_ms (void)
{
  g_autofree char *speed = g_settings_get_string (mm_settings_get (), SPEED_KEY);

  if (g_str_equal (speed, "slow"))
    return 800;

  return g_str_equal (speed, "fast") ? 15 : 120;
}

static void
restart_beat (MmMinesAutoplayer *self)
{
  g_clear_handle_id (&self->beat_source, g_source_remove);
  if (self->running)
    self->beat_source =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, get_beat_ms (), on_beat, self, NULL);
}

static void
stop (MmPageController *controller)
{
  mm_job_cancel (controller->job);
  mm_mines_session_set_autoplay (controller->session, FALSE);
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
  stop (controller);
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
  g_signal_connect_object (speed, "notify::state", G_CALLBACK (restart_beat), controller,
                           G_CONNECT_SWAPPED);
}

static void
mm_mines_autoplayer_moved (MmPageController *controller)
{
  mm_job_cancel (controller->job);
}

static void
mm_mines_autoplayer_changed (MmPageController *controller)
{
  MmMinesAutoplayer *self = MM_MINES_AUTOPLAYER (controller);

  if (!can_play (controller))
    stop (controller);

  mm_page_enable_action (controller->page, "autoplay-step", can_play (controller));
  mm_page_enable_action (controller->page, "autoplay", can_play (controller));
  if (self->running == mm_mines_session_get_autoplay (controller->session))
    return;

  self->running = !self->running;
  mm_page_controller_set_state (controller, "autoplay", g_variant_new_boolean (self->running));
  mm_job_cancel (controller->job);
  restart_beat (self);
}

static void
mm_mines_autoplayer_dispose (GObject *object)
{
  g_clear_handle_id (&MM_MINES_AUTOPLAYER (object)->beat_source, g_source_remove);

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
  controller_class->leave = stop;
}

static void
mm_mines_autoplayer_init (MmMinesAutoplayer *self)
{
}
