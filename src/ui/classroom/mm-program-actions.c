/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-program-actions.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-class-window.h"
#include "mm-file-writer.h"
#include "mm-maze-session.h"
#include "mm-mines-session.h"
#include "mm-program-trace.h"
#include "mm-program-window.h"
#include "mm-prompts.h"

struct _MmProgramActions
{
  MmPageController parent_instance;

  const MmExercise *starter; /* the one that is being saved */
};

G_DEFINE_FINAL_TYPE (MmProgramActions, mm_program_actions, MM_TYPE_PAGE_CONTROLLER)

static MmGridDiagramKind
get_game (MmPageController *controller)
{
  return MM_IS_MAZE_SESSION (controller->session) ? MM_GRID_DIAGRAM_MAZE : MM_GRID_DIAGRAM_BOARD;
}

/* Returns the path of @file, or says that it has none and returns NULL. */
static const char *
get_path (MmPageController *controller, GFile *file)
{
  if (g_file_peek_path (file) == NULL)
    mm_status_bar_say (controller->bar, MM_STATUS_BAR_ERROR,
                       _("Only programs on this computer can be run."));

  return g_file_peek_path (file);
}

static void
on_program_chosen (gpointer controller, GFile *file)
{
  if (get_path (controller, file) != NULL)
    mm_program_window_present (controller, get_game (controller), g_file_peek_path (file));
}

static void
on_folder_chosen (gpointer controller, GFile *file)
{
  if (get_path (controller, file) != NULL)
    mm_class_window_present (controller, get_game (controller), g_file_peek_path (file));
}

static void
activate_watch (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_prompt_open (GTK_WIDGET (MM_PAGE_CONTROLLER (data)->page),
                  _("Choose a Python Program to Run"), on_program_chosen, data);
}

static void
activate_mark (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_prompt_open_folder (GTK_WIDGET (MM_PAGE_CONTROLLER (data)->page),
                         _("Choose a Folder of Programs to Run"), on_folder_chosen, data);
}

static void
activate_flood (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_program_window_present (data, MM_GRID_DIAGRAM_BOARD, NULL);
}

static GBytes *
encode_starter (gpointer text, const char *file_name, MmProgress *progress, GError **error)
{
  return g_bytes_new (text, strlen (text));
}

static void
on_starter_written (gpointer owner, gpointer text, gboolean saved, const char *message)
{
  MmPageController *controller = owner;

  if (saved)
    mm_status_bar_post_notice (controller->bar, controller, message, NULL);
  else
    mm_status_bar_post_error (controller->bar, controller, message);
}

static void
on_starter_chosen (gpointer owner, GFile *file)
{
  static const MmFileWriterKind kind = { encode_starter, on_starter_written, g_free };

  mm_file_writer_start (&kind, file, MM_PROGRAM_ACTIONS (owner)->starter->write_starter (), owner,
                        MM_PAGE_CONTROLLER (owner)->bar);
}

static void
save_starter (MmProgramActions *self, const MmExercise *exercise)
{
  self->starter = exercise;
  mm_prompt_save (GTK_WIDGET (MM_PAGE_CONTROLLER (self)->page), _("Save Starter File"),
                  C_("file name", "exercise"), &(MmFileType){ "Python", "py" }, 1,
                  on_starter_chosen, self);
}

static void
activate_starter (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  save_starter (data, mm_exercise_choose (get_game (data), NULL));
}

static void
activate_bot_starter (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  save_starter (data, &mm_minesweeper_ai_exercise);
}

static void
attached (MmPageController *controller)
{
  static const GActionEntry mines_actions[] = {
    { .name = "step-flood", .activate = activate_flood },
    { .name = "save-bot-starter", .activate = activate_bot_starter },
  };

  if (get_game (controller) == MM_GRID_DIAGRAM_BOARD)
    g_action_map_add_action_entries (G_ACTION_MAP (controller->page), mines_actions,
                                     G_N_ELEMENTS (mines_actions), controller);
}

static void
mm_program_actions_class_init (MmProgramActionsClass *klass)
{
  static const GActionEntry actions[] = {
    { .name = "watch-program", .activate = activate_watch },
    { .name = "mark-class", .activate = activate_mark },
    { .name = "save-starter", .activate = activate_starter },
  };
  MmPageControllerClass *controller_class = (MmPageControllerClass *) klass;

  controller_class->actions = actions;
  controller_class->n_actions = G_N_ELEMENTS (actions);
  controller_class->attached = attached;
}

static void
mm_program_actions_init (MmProgramActions *self)
{
}

static MmGridDiagram *
copy_maze (MmMazeSession *session)
{
  const MmMazeGrid *grid = mm_maze_session_get_grid (session);

  if (grid->tiling != NULL || MAX (grid->rows, grid->columns) > MM_PROGRAM_TRACE_MAX_SIDE ||
      !mm_maze_grid_find (grid, MM_BLOCK_START, NULL) ||
      !mm_maze_grid_find (grid, MM_BLOCK_EXIT, NULL))
    return NULL;

  return mm_grid_diagram_from_maze (grid);
}

static MmGridDiagram *
copy_board (MmMinesSession *session)
{
  const MmRecord *record = mm_mines_session_get_record (session);
  const MmLayout *layout = record != NULL ? record->layout : NULL;

  if (layout == NULL || MAX (layout->size.width, layout->size.height) > MM_PROGRAM_TRACE_MAX_SIDE)
    return NULL;

  return mm_grid_diagram_from_layout (layout);
}

MmGridDiagram *
mm_program_actions_copy_grid (MmProgramActions *self)
{
  MmPageController *controller = MM_PAGE_CONTROLLER (self);

  return get_game (controller) == MM_GRID_DIAGRAM_MAZE ? copy_maze (controller->session)
                                                       : copy_board (controller->session);
}

gboolean
mm_program_actions_is_grid_opened (MmProgramActions *self)
{
  MmPageController *controller = MM_PAGE_CONTROLLER (self);
  MmGame *game;

  if (get_game (controller) == MM_GRID_DIAGRAM_MAZE)
    return mm_maze_session_get_name (controller->session) != NULL;

  game = mm_mines_session_get_shown_game (controller->session);
  return game != NULL && mm_game_get_setup (game)->rule == MM_RULE_GIVEN;
}

void
mm_program_actions_assist (MmProgramActions *self, const MmGridDiagram *grid)
{
  MmPageController *controller = MM_PAGE_CONTROLLER (self);
  g_autoptr (MmGridDiagram) current = mm_program_actions_copy_grid (self);

  if (current == NULL || !g_str_equal (current->symbols, grid->symbols))
    return;

  if (grid->kind == MM_GRID_DIAGRAM_BOARD)
    mm_mines_session_assist (controller->session);
  else if (mm_maze_session_get_walk (controller->session) != NULL)
    mm_maze_walk_mark_assisted (mm_maze_session_get_walk (controller->session));
}
