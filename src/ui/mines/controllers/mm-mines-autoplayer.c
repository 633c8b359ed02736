/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-autoplayer.h"

#include <glib/gi18n.h>

#include "mm-board-look.h"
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
can_play (MmPageController *part)
{
  return mm_mines_session_get_shown_game (part->table) != NULL &&
         mm_mines_session_is_open (part->table);
}

static void
play (MmPageController *part, MmCell cell, gboolean is_mine)
{
  MmGame *game = mm_mines_session_get_game (part->table);
  MmBoard *board = mm_game_get_board (game);

  mm_game_mark_assisted (game);
  mm_board_view_go_to (part->view, cell);

  /* The mark goes round its cycle until a mine has a flag, or a safe cell has none. */
  while ((mm_board_get_tile (board, cell) == MM_TILE_FLAG) != is_mine)
    if (!mm_game_play (game, MM_MOVE_MARK, cell))
      return;

  if (!is_mine)
    mm_game_play (game, MM_MOVE_REVEAL, cell);
}

static gpointer
choose_in_thread (gpointer input, MmProgress *progress, GError **error)
{
  const MmSolverInput *question = input;

  return mm_hint_find_move (question->position, question->flags, question->cursor, progress, error);
}

static void
on_chosen (gpointer owner, gpointer question, gpointer result, const GError *error)
{
  MmPageController *part = owner;
  g_autoptr (MmHint) hint = result;
  gboolean is_first = mm_board_get_layout (mm_mines_session_get_board (part->table)) == NULL;

  if (hint == NULL)
    {
      mm_mines_session_set_autoplay (part->table, FALSE);
      mm_status_bar_say (part->bar, MM_STATUS_BAR_ERROR, error->message);
      return;
    }

  play (part, hint->cell, hint->kind == MM_HINT_MINE);

  if (!MM_MINES_AUTOPLAYER (part)->running && !is_first && can_play (part))
    {
      mm_status_bar_say (part->bar, MM_STATUS_BAR_INFO, hint->text);
      mm_board_view_take_hint (part->view, g_steal_pointer (&hint));
    }
}

static const MmJobKind move_job = { choose_in_thread, on_chosen,
                                    (GDestroyNotify) mm_solver_input_free,
                                    (GDestroyNotify) mm_hint_free };

static void
make_move (MmPageController *part)
{
  MmGame *game = mm_mines_session_get_game (part->table);
  MmCell cell = mm_board_find_start (mm_game_get_board (game));

  if (mm_job_is_running (part->job) || mm_game_get_dealing (game))
    return;

  if (cell.x >= 0)
    {
      play (part, cell, FALSE);
      return;
    }

  mm_grid_view_get_cursor (MM_GRID_VIEW (part->view), &cell.x, &cell.y);
  mm_job_start (part->job, &move_job, mm_solver_input_new_for_table (part->table, cell));
  if (!MM_MINES_AUTOPLAYER (part)->running)
    mm_status_bar_watch_job (part->bar, part->job, _("Thinking…"));
}

static gboolean
on_beat (gpointer part)
{
  make_move (part);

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
stop (MmPageController *part)
{
  mm_job_cancel (part->job);
  mm_mines_session_set_autoplay (part->table, FALSE);
}

static void
activate_step (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmPageController *part = data;

  mm_mines_session_set_autoplay (part->table, FALSE);
  make_move (part);
}

static void
change_autoplay (GSimpleAction *action, GVariant *state, gpointer data)
{
  MmPageController *part = data;

  mm_mines_session_set_autoplay (part->table, g_variant_get_boolean (state));
}

static void
activate_stop (GSimpleAction *action, GVariant *parameter, gpointer part)
{
  stop (part);
}

static const GActionEntry actions[] = {
  { "autoplay-step", activate_step },
  { "autoplay", NULL, NULL, "false", change_autoplay },
  { "autoplay-stop", activate_stop },
};

static void
mm_mines_autoplayer_attached (MmPageController *part)
{
  g_autoptr (GAction) speed = g_settings_create_action (mm_settings_get (), SPEED_KEY);

  g_action_map_add_action (G_ACTION_MAP (part->page), speed);
  g_signal_connect_object (speed, "notify::state", G_CALLBACK (restart_beat), part,
                           G_CONNECT_SWAPPED);
}

static void
mm_mines_autoplayer_moved (MmPageController *part)
{
  mm_job_cancel (part->job);
}

static void
mm_mines_autoplayer_updated (MmPageController *part)
{
  MmMinesAutoplayer *self = MM_MINES_AUTOPLAYER (part);

  if (!can_play (part))
    stop (part);

  mm_page_enable_action (part->page, "autoplay-step", can_play (part));
  mm_page_enable_action (part->page, "autoplay", can_play (part));
  if (self->running == mm_mines_session_get_autoplay (part->table))
    return;

  self->running = !self->running;
  mm_page_controller_set_state (part, "autoplay", g_variant_new_boolean (self->running));
  mm_job_cancel (part->job);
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
  MmPageControllerClass *part_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->dispose = mm_mines_autoplayer_dispose;
  part_class->actions = actions;
  part_class->n_actions = G_N_ELEMENTS (actions);
  part_class->attached = mm_mines_autoplayer_attached;
  part_class->moved = mm_mines_autoplayer_moved;
  part_class->updated = mm_mines_autoplayer_updated;
  part_class->leave = stop;
}

static void
mm_mines_autoplayer_init (MmMinesAutoplayer *self)
{
}
