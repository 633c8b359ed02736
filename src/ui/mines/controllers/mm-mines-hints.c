/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-hints.h"

#include <glib/gi18n.h>

#include "mm-board-scene.h"
#include "mm-solver-input.h"

struct _MmMinesHints
{
  MmPageController parent_instance;

  /* The indices of the cells that hints have shown as mines on this board. The next hint moves on
   * from them, so that a player need not flag. */
  GHashTable *shown_mines;

  MmHint *answer; /* the second step of the hint whose clue shows, or NULL */
};

G_DEFINE_FINAL_TYPE (MmMinesHints, mm_mines_hints, MM_TYPE_PAGE_CONTROLLER)

static void
remember_mine (MmMinesHints *self, MmCell cell)
{
  MmBoard *board = mm_mines_session_get_board (MM_PAGE_CONTROLLER (self)->session);

  g_hash_table_add (self->shown_mines,
                    GINT_TO_POINTER (cell.y * mm_board_get_size (board).width + cell.x));
}

/* Takes @hint. */
static void
give_answer (MmMinesHints *self, MmHint *hint)
{
  if (hint->kind == MM_HINT_MINE)
    remember_mine (self, hint->cell);
  for (guint i = 0; i < hint->mines->len; i++)
    remember_mine (self, g_array_index (hint->mines, MmCell, i));

  mm_mines_explain_hint (MM_PAGE_CONTROLLER (self), hint);
  if (hint->pattern != MM_PATTERN_NONE || hint->kind == MM_HINT_GUESS)
    mm_mines_offer_lesson (MM_PAGE_CONTROLLER (self), hint->pattern);
}

static void
mark_shown_mine (gpointer index, gpointer value, gpointer data)
{
  MmSolverInput *input = data;
  guint8 *mark = &input->flags[GPOINTER_TO_INT (index)];

  if (*mark == MM_HINT_MARK_NONE)
    *mark = MM_HINT_MARK_SHOWN;
}

static gpointer
find_in_thread (gpointer data, MmProgress *progress, GError **error)
{
  const MmSolverInput *input = data;

  return mm_hint_find (input->position, input->flags, input->cursor, progress, error);
}

static void
on_found (gpointer owner, gpointer data, gpointer result, const GError *error)
{
  MmPageController *controller = owner;
  MmHint *hint = result;
  MmHint *clue;

  if (hint == NULL)
    {
      mm_mines_say (controller, MM_STATUS_BAR_ERROR, error->message);
      return;
    }

  mm_mines_session_assist (controller->session);
  clue = mm_hint_new_clue (hint);
  if (clue == NULL)
    {
      give_answer (owner, hint);
      return;
    }

  MM_MINES_HINTS (owner)->answer = hint;
  mm_mines_give_clue (controller, clue);
  mm_mines_offer_lesson (controller, hint->pattern);
}

static const MmJobKind hint_job = { find_in_thread, on_found, (GDestroyNotify) mm_solver_input_free,
                                    (GDestroyNotify) mm_hint_free };

/* Returns whether the game is yet to begin with a click that is known to be safe. */
static gboolean
explain_first_click (MmPageController *controller)
{
  MmBoard *board = mm_mines_session_get_board (controller->session);
  MmCell start = mm_board_find_start (board);

  if (start.x >= 0)
    {
      mm_board_view_go_to (controller->view, start);
      mm_mines_say (controller, MM_STATUS_BAR_INFO, _("Start at the ticked cell."));
      return TRUE;
    }

  if (mm_board_get_layout (board) == NULL)
    {
      mm_mines_say (controller, MM_STATUS_BAR_INFO,
                    _("Start anywhere: the first click is always safe."));
      return TRUE;
    }

  return FALSE;
}

static void
activate_hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMinesHints *self = data;
  MmPageController *controller = data;
  MmSolverInput *input;
  MmCell cursor;

  mm_mines_session_hold (controller->session);
  if (self->answer != NULL)
    {
      give_answer (self, g_steal_pointer (&self->answer));
      return;
    }

  if (mm_mines_session_get_shown_game (controller->session) != NULL &&
      explain_first_click (controller))
    return;

  mm_grid_view_get_cursor (controller->view, &cursor.x, &cursor.y);
  input = mm_solver_input_new (controller->session, cursor);
  g_hash_table_foreach (self->shown_mines, mark_shown_mine, input);
  mm_job_start (controller->job, &hint_job, input);
  mm_status_bar_watch_job (controller->bar, controller->job, _("Thinking…"));
}

static void
activate_peek (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmPageController *controller = data;

  if (mm_board_get_layout (mm_mines_session_get_board (controller->session)) == NULL)
    {
      mm_mines_say (controller, MM_STATUS_BAR_INFO,
                    _("The mines are not laid until the first click."));
      return;
    }

  mm_mines_session_assist (controller->session);
  mm_board_view_peek (controller->view);
}

static const GActionEntry actions[] = {
  { "hint", activate_hint },
  { "peek", activate_peek },
};

/* Drops the hint that is being worked out or is half given. */
static void
forget_hint (MmPageController *controller)
{
  mm_page_controller_cancel_job (controller);
  g_clear_pointer (&MM_MINES_HINTS (controller)->answer, mm_hint_free);
}

static void
mm_mines_hints_changed (MmPageController *controller)
{
  gboolean open = mm_mines_session_can_analyse (controller->session);

  if (!open)
    forget_hint (controller);

  mm_page_enable_action (controller->page, "hint", open);
  mm_page_enable_action (controller->page, "peek", mm_mines_session_can_peek (controller->session));
}

static void
mm_mines_hints_replaced (MmPageController *controller)
{
  forget_hint (controller);
  g_hash_table_remove_all (MM_MINES_HINTS (controller)->shown_mines);
}

static void
mm_mines_hints_finalize (GObject *object)
{
  g_clear_pointer (&MM_MINES_HINTS (object)->answer, mm_hint_free);
  g_hash_table_unref (MM_MINES_HINTS (object)->shown_mines);

  G_OBJECT_CLASS (mm_mines_hints_parent_class)->finalize (object);
}

static void
mm_mines_hints_class_init (MmMinesHintsClass *klass)
{
  MmPageControllerClass *controller_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->finalize = mm_mines_hints_finalize;
  controller_class->actions = actions;
  controller_class->n_actions = G_N_ELEMENTS (actions);
  controller_class->replaced = mm_mines_hints_replaced;
  controller_class->moved = forget_hint;
  controller_class->changed = mm_mines_hints_changed;
  controller_class->leave = forget_hint;
}

static void
mm_mines_hints_init (MmMinesHints *self)
{
  self->shown_mines = g_hash_table_new (NULL, NULL);
}
