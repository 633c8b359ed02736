/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-hints.h"

#include <glib/gi18n.h>

#include "mm-board-look.h"
#include "mm-solver-input.h"

struct _MmMinesHints
{
  MmPageController parent_instance;

  /* The indices of the cells that hints have shown as mines on this board. The next hint moves on
   * from them, so that a player need not flag. */
  GHashTable *shown_mines;
};

G_DEFINE_FINAL_TYPE (MmMinesHints, mm_mines_hints, MM_TYPE_PAGE_CONTROLLER)

static void
remember_mine (MmMinesHints *self, const MmPosition *position, MmCell cell)
{
  g_hash_table_add (self->shown_mines, GINT_TO_POINTER (cell.y * position->width + cell.x));
}

static void
remember_mines (MmMinesHints *self, const MmPosition *position, const MmHint *hint)
{
  if (hint->kind == MM_HINT_MINE)
    remember_mine (self, position, hint->cell);
  for (guint i = 0; i < hint->mines->len; i++)
    remember_mine (self, position, g_array_index (hint->mines, MmCell, i));
}

static void
mark_shown_mine (gpointer index, gpointer value, gpointer data)
{
  MmSolverInput *question = data;
  guint8 *mark = &question->flags[GPOINTER_TO_INT (index)];

  if (*mark == MM_HINT_MARK_NONE)
    *mark = MM_HINT_MARK_SHOWN;
}

static gpointer
find_in_thread (gpointer input, MmProgress *progress, GError **error)
{
  const MmSolverInput *question = input;

  return mm_hint_find (question->position, question->flags, question->cursor, progress, error);
}

static void
on_found (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  MmPageController *part = owner;
  const MmSolverInput *question = input;
  MmHint *hint = result;

  if (hint == NULL)
    {
      mm_page_controller_say (part, MM_STATUS_BAR_ERROR, error->message);
    }
  else
    {
      remember_mines (owner, question->position, hint);

      /* In this order, the sentence is heard at the cell that it is about. */
      mm_mines_session_assist (part->table);
      mm_board_view_take_hint (part->view, hint);
      mm_page_controller_say (part, MM_STATUS_BAR_INFO, hint->text);
    }
}

static const MmJobKind hint_job = { find_in_thread, on_found, (GDestroyNotify) mm_solver_input_free,
                                    (GDestroyNotify) mm_hint_free };

/* Returns whether the game is yet to begin with a click that is known to be safe. */
static gboolean
explain_first_click (MmPageController *part)
{
  MmBoard *board = mm_mines_session_get_board (part->table);
  MmCell start = mm_board_find_start (board);

  if (start.x >= 0)
    {
      mm_board_view_go_to (part->view, start);
      mm_page_controller_say (part, MM_STATUS_BAR_INFO, _("Start at the ticked cell."));
      return TRUE;
    }

  if (mm_board_get_layout (board) == NULL)
    {
      mm_page_controller_say (part, MM_STATUS_BAR_INFO,
                              _("Start anywhere: the first click is always safe."));
      return TRUE;
    }

  return FALSE;
}

static void
activate_hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmPageController *part = data;
  MmSolverInput *question;
  MmCell cursor;

  mm_mines_session_set_autoplay (part->table, FALSE);
  if (mm_mines_session_get_shown_game (part->table) != NULL && explain_first_click (part))
    return;

  mm_grid_view_get_cursor (MM_GRID_VIEW (part->view), &cursor.x, &cursor.y);
  question = mm_solver_input_new_for_table (part->table, cursor);
  g_hash_table_foreach (MM_MINES_HINTS (part)->shown_mines, mark_shown_mine, question);
  mm_job_start (part->job, &hint_job, question);
  mm_status_bar_watch_job (part->bar, part->job, _("Thinking…"));
}

static void
activate_peek (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmPageController *part = data;

  if (mm_board_get_layout (mm_mines_session_get_board (part->table)) == NULL)
    {
      mm_page_controller_say (part, MM_STATUS_BAR_INFO,
                              _("The mines are not laid until the first click."));
      return;
    }

  mm_mines_session_assist (part->table);
  mm_board_view_peek (part->view);
}

static const GActionEntry actions[] = {
  { "hint", activate_hint },
  { "peek", activate_peek },
};

static void
forget_question (MmPageController *part)
{
  mm_job_cancel (part->job);
}

static void
mm_mines_hints_updated (MmPageController *part)
{
  gboolean open = mm_mines_session_is_open (part->table);

  if (!open)
    forget_question (part);

  mm_page_enable_action (part->page, "hint", open);
  mm_page_enable_action (part->page, "peek",
                         open && mm_mines_session_get_position (part->table) == NULL);
}

static void
mm_mines_hints_switched (MmPageController *part)
{
  g_hash_table_remove_all (MM_MINES_HINTS (part)->shown_mines);
}

static void
mm_mines_hints_finalize (GObject *object)
{
  g_hash_table_unref (MM_MINES_HINTS (object)->shown_mines);

  G_OBJECT_CLASS (mm_mines_hints_parent_class)->finalize (object);
}

static void
mm_mines_hints_class_init (MmMinesHintsClass *klass)
{
  MmPageControllerClass *part_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->finalize = mm_mines_hints_finalize;
  part_class->actions = actions;
  part_class->n_actions = G_N_ELEMENTS (actions);
  part_class->switched = mm_mines_hints_switched;
  part_class->moved = forget_question;
  part_class->updated = mm_mines_hints_updated;
  part_class->leave = forget_question;
}

static void
mm_mines_hints_init (MmMinesHints *self)
{
  self->shown_mines = g_hash_table_new (NULL, NULL);
}
