/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-output.h"

#include <glib/gi18n.h>

#include "mm-file-writer.h"
#include "mm-maze-export-dialog.h"
#include "mm-maze-export.h"
#include "mm-maze-file.h"
#include "mm-maze-printout.h"
#include "mm-maze-session.h"
#include "mm-maze-shortest.h"
#include "mm-prompts.h"
#include "mm-random.h"
#include "mm-settings.h"
#include "mm-worksheet-dialog.h"

/* A function to call once a maze has been saved. */
typedef struct
{
  MmConfirmFunc func;
  gpointer owner; /* weak */
} Callback;

struct _MmMazeOutput
{
  MmPageController base;

  /* The user's last choices. */
  gboolean with_solution;
  gboolean with_values;
  MmWorksheet worksheet;
  MmPaper paper;
  GtkPrintSettings *print_settings;
  Callback after_save; /* for the file that is being chosen */
};

/* A maze to save or to copy. It owns the figure's grid and name. */
typedef struct
{
  MmMazeFigure figure;
  gboolean with_solution;
  gboolean reopens;   /* the file opens again as the same maze */
  const char *remark; /* a sentence on what the file had to leave out, or NULL */
  Callback after_save;
} MazeRequest;

typedef struct
{
  MmWorksheet worksheet;
  MmPaper paper;
} WorksheetRequest;

G_DEFINE_FINAL_TYPE (MmMazeOutput, mm_maze_output, MM_TYPE_PAGE_CONTROLLER)

static void
set_callback (Callback *callback, MmConfirmFunc func, gpointer owner)
{
  callback->func = func;
  g_set_weak_pointer (&callback->owner, owner);
}

static gboolean
are_values_shown (void)
{
  return g_settings_get_boolean (mm_settings_get (), "maze-show-values");
}

/* Returns the maze as it shows now, without a solution. It borrows from the session. */
static MmMazeFigure
get_figure (MmMazeOutput *self)
{
  MmMazeSession *session = self->base.session;

  return (MmMazeFigure){
    .grid = mm_maze_session_get_grid (session),
    .name = mm_maze_session_get_name (session),
    .thin_walls = mm_maze_walk_get_by_rooms (mm_maze_session_get_walk (session)),
  };
}

static MazeRequest *
maze_request_new (MmMazeFigure figure)
{
  MazeRequest *request = g_new0 (MazeRequest, 1);

  request->figure = figure;
  request->figure.grid = mm_maze_grid_ref (figure.grid);
  request->figure.name = g_strdup (figure.name);
  return request;
}

static void
maze_request_free (gpointer data)
{
  MazeRequest *request = data;

  mm_maze_grid_unref (request->figure.grid);
  g_free ((char *) request->figure.name);
  g_clear_weak_pointer (&request->after_save.owner);
  g_free (request);
}

static GBytes *
encode_maze (gpointer data, const char *file_name, MmProgress *progress, GError **error)
{
  MazeRequest *request = data;
  MmMazeFigure figure = request->figure;
  g_autoptr (MmMazePath) solution = NULL;
  MmMazeCell start;

  if (request->with_solution && mm_maze_grid_find (figure.grid, MM_BLOCK_START, &start) &&
      !mm_maze_find_shortest (figure.grid, start, &solution, progress, error))
    return NULL;

  if (request->with_solution && solution == NULL)
    request->remark = _("The maze has no solution to show.");
  else if (figure.values && figure.grid->tiling == NULL && !mm_maze_figure_shows_values (&figure))
    request->remark = _("The maze is too large to show its values and coordinates.");

  request->reopens = mm_maze_file_reopens (file_name);
  figure.solution = solution;
  return mm_maze_file_encode (&figure, file_name, progress, error);
}

static void
report_save (MmMazeOutput *self, gboolean saved, const char *message, const char *detail)
{
  if (saved)
    mm_status_bar_post_notice (self->base.bar, self, message, detail);
  else
    mm_status_bar_post_error (self->base.bar, self, message);
}

static void
on_maze_written (gpointer owner, gpointer data, gboolean saved, const char *message)
{
  MmMazeOutput *self = owner;
  const MazeRequest *request = data;

  report_save (self, saved, message, request->remark);
  if (!saved || !request->reopens)
    return;

  mm_maze_session_mark_saved (self->base.session, request->figure.grid);
  if (request->after_save.owner != NULL)
    request->after_save.func (request->after_save.owner);
}

static void
save_maze (gpointer owner, GFile *file)
{
  static const MmFileWriterKind kind = { .encode = encode_maze,
                                         .done = on_maze_written,
                                         .free_data = maze_request_free };
  MmMazeOutput *self = owner;
  MazeRequest *request = maze_request_new (get_figure (self));

  request->with_solution = self->with_solution;
  request->figure.values = self->with_values;
  set_callback (&request->after_save, self->after_save.func, self->after_save.owner);
  mm_file_writer_start (&kind, file, request, self, self->base.bar);
}

/* Asks for a file. With @with_texts, the text formats come first in the list of types; otherwise
 * only picture formats are offered, beginning with number @first_export. */
static void
ask_for_maze_file (MmMazeOutput *self, const char *title, gboolean with_texts, guint first_export)
{
  g_autoptr (GArray) types = g_array_new (FALSE, FALSE, sizeof (MmFileType));
  const char *name = get_figure (self).name;
  gboolean needs_rooms = get_figure (self).grid->tiling != NULL;
  /* Translators: the name suggested for a maze's file, without an extension. */
  g_autofree char *stem = g_strdelimit (g_strdup (name != NULL ? name : _("maze")), "/", '-');

  for (gsize i = 0; with_texts && mm_maze_formats[i] != NULL; i++)
    if (mm_maze_formats[i]->holds_rooms || !needs_rooms)
      g_array_append_val (
          types, ((MmFileType){ _(mm_maze_formats[i]->name), mm_maze_formats[i]->extension }));

  for (guint i = 0; mm_maze_exports[i] != NULL; i++)
    {
      MmFileType type = { _(mm_maze_exports[i]->name), mm_maze_exports[i]->extension };

      /* If the maze is about to be replaced, offer only formats that can be opened again. */
      if (mm_maze_exports[i]->reopens || self->after_save.func == NULL)
        g_array_insert_val (types, !with_texts && i == first_export ? 0 : types->len, type);
    }

  /* The user has seen the errors that show by now, and is trying again. */
  mm_status_bar_withdraw (self->base.bar, self);

  mm_prompt_save (GTK_WIDGET (self->base.page), title, stem, &g_array_index (types, MmFileType, 0),
                  types->len, save_maze, self);
}

static gpointer
write_for_clipboard (gpointer input, MmProgress *progress, GError **error)
{
  const MazeRequest *request = input;
  g_autoptr (GBytes) bytes =
      (request->figure.grid->tiling != NULL ? &mm_maze_format_json : &mm_maze_format_python)
          ->write (request->figure.grid, request->figure.name);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
on_copied (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  MmMazeOutput *self = owner;
  const MazeRequest *request = input;
  g_autofree char *text = result;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->base.page)), text);
  mm_status_bar_say (self->base.bar, MM_STATUS_BAR_INFO,
                     request->figure.grid->tiling != NULL
                         ? _("The maze was copied as JSON.")
                         : _("The maze was copied as a Python list."));
}

static void
activate_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const MmJobKind kind = { .work = write_for_clipboard,
                                  .done = on_copied,
                                  .free_input = maze_request_free,
                                  .free_result = g_free };
  MmMazeOutput *self = data;

  mm_job_start (self->base.job, &kind, maze_request_new (get_figure (self)));
}

static void
activate_save_as (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  mm_maze_output_save_then (data, NULL, NULL);
}

static void
on_export_accepted (MmMazeOutput *self, MmMazeExportDialog *dialog)
{
  self->with_solution = mm_maze_export_dialog_get_with_solution (dialog);
  self->with_values = are_values_shown ();
  set_callback (&self->after_save, NULL, NULL);
  ask_for_maze_file (self, _("Save Maze"), FALSE, mm_maze_export_dialog_get_kind (dialog));
}

static void
on_printed (MmMazeOutput *self, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autofree char *failure = mm_prompt_describe_print_failure (operation, result);

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (&self->print_settings, gtk_print_operation_get_print_settings (operation));
  else if (failure != NULL)
    mm_status_bar_post_error (self->base.bar, self, failure);
}

/* Takes over @operation. */
static void
print (MmMazeOutput *self, GtkPrintOperation *operation)
{
  gtk_print_operation_set_print_settings (operation, self->print_settings);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), self, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->base.page))), NULL);
  g_object_unref (operation);
}

static void
print_maze (MmMazeOutput *self, gboolean with_solution)
{
  MmMazeFigure figure = get_figure (self);

  figure.values = are_values_shown ();
  print (self, mm_maze_printout_new_for_figure (&figure, with_solution));
}

static void
activate_print (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  print_maze (data, FALSE);
}

static void
on_export_print (MmMazeOutput *self, MmMazeExportDialog *dialog)
{
  print_maze (self, mm_maze_export_dialog_get_with_solution (dialog));
}

static void
activate_export (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazeOutput *self = data;
  MmMazeExportDialog *dialog = mm_maze_export_dialog_new ();

  g_signal_connect_object (dialog, "accepted", G_CALLBACK (on_export_accepted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "print", G_CALLBACK (on_export_print), self, G_CONNECT_SWAPPED);
  mm_dialog_present (MM_DIALOG (dialog), GTK_WIDGET (self->base.page));
}

static void
remember_worksheet (MmMazeOutput *self, MmWorksheetDialog *dialog)
{
  self->worksheet = mm_worksheet_dialog_get_worksheet (dialog);
  self->paper = mm_worksheet_dialog_get_paper (dialog);
}

static void
on_worksheet_accepted (MmMazeOutput *self, MmWorksheetDialog *dialog)
{
  remember_worksheet (self, dialog);
  print (self, mm_maze_printout_new_for_worksheet (&self->worksheet, self->paper));
}

static GBytes *
encode_worksheet (gpointer data, const char *file_name, MmProgress *progress, GError **error)
{
  WorksheetRequest *request = data;

  if (!mm_worksheet_choose_mazes (&request->worksheet, progress, error))
    return NULL;

  return mm_worksheet_write_pdf (&request->worksheet, request->paper, progress, error);
}

static void
on_worksheet_written (gpointer owner, gpointer data, gboolean saved, const char *message)
{
  const WorksheetRequest *request = data;
  g_autofree char *repeats = saved ? mm_worksheet_describe_repeats (&request->worksheet) : NULL;

  report_save (owner, saved, message, repeats);
}

static void
save_worksheet (gpointer owner, GFile *file)
{
  static const MmFileWriterKind kind = { .encode = encode_worksheet,
                                         .done = on_worksheet_written,
                                         .free_data = g_free };
  MmMazeOutput *self = owner;
  WorksheetRequest request = { .worksheet = self->worksheet, .paper = self->paper };

  mm_file_writer_start (&kind, file, g_memdup2 (&request, sizeof request), self, self->base.bar);
}

static void
on_worksheet_save (MmMazeOutput *self, MmWorksheetDialog *dialog)
{
  remember_worksheet (self, dialog);
  mm_status_bar_withdraw (self->base.bar, self);
  mm_prompt_save (GTK_WIDGET (self->base.page), _("Save Worksheets"), _("Worksheets"),
                  &(MmFileType){ _("PDF document"), "pdf" }, 1, save_worksheet, self);
}

static void
activate_worksheets (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazeOutput *self = data;
  MmWorksheetDialog *dialog;

  self->worksheet.recipe.seed = mm_random_fresh_seed ();
  dialog = mm_worksheet_dialog_new (&self->worksheet, self->paper);
  g_signal_connect_object (dialog, "accepted", G_CALLBACK (on_worksheet_accepted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "save", G_CALLBACK (on_worksheet_save), self, G_CONNECT_SWAPPED);
  mm_dialog_present (MM_DIALOG (dialog), GTK_WIDGET (self->base.page));
}

static void
mm_maze_output_changed (MmPageController *controller)
{
  static const char *const names[] = { "copy", "save-as", "export", "print" };
  gboolean has_maze = mm_maze_session_get_mode (controller->session) != MM_MAZE_MODE_LOADING;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    mm_page_enable_action (controller->page, names[i], has_maze);
}

static void
mm_maze_output_dispose (GObject *object)
{
  MmMazeOutput *self = MM_MAZE_OUTPUT (object);

  g_clear_weak_pointer (&self->after_save.owner);
  g_clear_object (&self->print_settings);

  G_OBJECT_CLASS (mm_maze_output_parent_class)->dispose (object);
}

static void
mm_maze_output_class_init (MmMazeOutputClass *klass)
{
  static const GActionEntry actions[] = {
    { .name = "copy", .activate = activate_copy },
    { .name = "save-as", .activate = activate_save_as },
    { .name = "export", .activate = activate_export },
    { .name = "print", .activate = activate_print },
    { .name = "worksheets", .activate = activate_worksheets },
  };
  MmPageControllerClass *controller_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->dispose = mm_maze_output_dispose;
  controller_class->actions = actions;
  controller_class->n_actions = G_N_ELEMENTS (actions);
  controller_class->attached = mm_maze_output_changed;
  controller_class->changed = mm_maze_output_changed;
}

static void
mm_maze_output_init (MmMazeOutput *self)
{
  gboolean uses_letter = g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER);

  self->worksheet =
      (MmWorksheet){ .recipe = { .width = 12, .height = 15 }, .count = 8, .per_page = 4 };
  self->paper = uses_letter ? MM_PAPER_LETTER : MM_PAPER_A4;
}

void
mm_maze_output_save_then (MmMazeOutput *self, MmConfirmFunc then, gpointer owner)
{
  self->with_solution = FALSE;
  self->with_values = FALSE;
  set_callback (&self->after_save, then, owner);
  ask_for_maze_file (self, _("Save Maze"), TRUE, 0);
}
