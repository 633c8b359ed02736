/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-maze-output.h"

#include <glib/gi18n.h>

#include "mm-file.h"
#include "mm-maze-export-dialog.h"
#include "mm-maze-export.h"
#include "mm-maze-printout.h"
#include "mm-maze-shortest.h"
#include "mm-prompts.h"
#include "mm-random.h"
#include "mm-worksheet-dialog.h"

struct _MmMazeOutput
{
  GObject parent_instance;

  MmPage *page;
  MmMazeFigureFunc get_figure;
  MmMazeSavedFunc saved;
  MmJob *job;
  MmJob *copying;

  /* The user's last choices. */
  gboolean with_solution;
  MmWorksheet worksheet;
  MmPaper paper;
  GtkPrintSettings *print_settings;
};

/* What to write: a maze, or worksheets where the grid is NULL. The clipboard has no file. */
typedef struct
{
  GFile *file;
  MmMazeGrid *grid;
  char *name;
  gboolean thin_walls;
  gboolean with_solution;
  gboolean unsolved; /* a solution was asked for, and there is none */
  MmWorksheet worksheet;
  MmPaper paper;
} Order;

G_DEFINE_FINAL_TYPE (MmMazeOutput, mm_maze_output, G_TYPE_OBJECT)

static void
order_free (gpointer data)
{
  Order *self = data;

  g_clear_pointer (&self->grid, mm_maze_grid_unref);
  g_clear_object (&self->file);
  g_free (self->name);
  g_free (self);
}

static GBytes *
encode_maze (Order *order, MmProgress *progress, GError **error)
{
  g_autofree char *file_name = g_file_get_basename (order->file);
  g_autoptr (MmMazePath) solution = NULL;
  MmMazeCell start;

  if (order->with_solution && mm_maze_grid_find (order->grid, MM_BLOCK_START, &start) &&
      !mm_maze_find_shortest (order->grid, start, &solution, progress, error))
    return NULL;

  order->unsolved = order->with_solution && solution == NULL;
  return mm_maze_file_encode (
      &(MmMazeFigure){ order->grid, order->name, order->thin_walls, solution }, file_name, progress,
      error);
}

static gpointer
write_order (gpointer input, MmProgress *progress, GError **error)
{
  Order *order = input;
  g_autoptr (GBytes) bytes =
      order->grid != NULL
          ? encode_maze (order, progress, error)
          : mm_worksheet_write_pdf (&order->worksheet, order->paper, progress, error);

  if (bytes == NULL || !mm_progress_check (progress, error) ||
      !mm_file_write (order->file, bytes, error))
    return NULL;

  return order;
}

static void
on_written (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  MmMazeOutput *self = owner;
  Order *order = input;
  MmBar *bar = mm_page_get_bar (self->page);
  g_autofree char *file_name = g_file_get_basename (order->file);
  g_autofree char *text = mm_prompt_describe_save (order->file, error);

  if (error != NULL)
    {
      mm_bar_say (bar, MM_BAR_ERROR, text);
      return;
    }

  if (order->grid != NULL && mm_maze_file_reopens (file_name))
    self->saved (self->page, order->grid);

  mm_bar_say (bar, MM_BAR_INFO, text);
  if (order->unsolved)
    mm_bar_set_detail (bar, _ ("The maze has no solution to show."), NULL);
}

static void
start_order (MmMazeOutput *self, Order order)
{
  static const MmJobKind kind = { write_order, on_written, order_free, .outlasts_job = TRUE };

  mm_job_start (self->job, &kind, g_memdup2 (&order, sizeof order));
  mm_bar_watch_job (mm_page_get_bar (self->page), self->job, _ ("Saving…"));
}

/* Starting a second file would cancel the first. */
static void
update_actions (MmMazeOutput *self)
{
  const char *names[] = { "save-as", "export", "worksheets" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    mm_page_enable_action (self->page, names[i], !mm_job_is_running (self->job));
}

static void
save_maze (gpointer owner, GFile *file)
{
  MmMazeOutput *self = owner;
  MmMazeFigure figure = self->get_figure (self->page);

  if (figure.grid != NULL)
    start_order (self, (Order){ g_object_ref (file), mm_maze_grid_ref (figure.grid),
                                g_strdup (figure.name), figure.thin_walls, self->with_solution });
}

/* Offers the pictures, @first_export before the others, and before them all the texts if wanted. */
static void
ask_for_maze_file (MmMazeOutput *self, const char *title, gboolean with_texts, guint first_export)
{
  g_autoptr (GArray) types = g_array_new (FALSE, FALSE, sizeof (MmFileType));
  const char *name = self->get_figure (self->page).name;
  /* Translators: the name suggested for a maze's file, without an extension. */
  g_autofree char *stem = g_strdelimit (g_strdup (name != NULL ? name : _ ("maze")), "/", '-');

  for (gsize i = 0; with_texts && mm_maze_formats[i] != NULL; i++)
    if (mm_maze_formats[i]->write != NULL)
      g_array_append_val (
          types, ((MmFileType){ _ (mm_maze_formats[i]->name), mm_maze_formats[i]->extension }));

  for (guint i = 0; mm_maze_exports[i] != NULL; i++)
    {
      MmFileType type = { _ (mm_maze_exports[i]->name), mm_maze_exports[i]->extension };

      g_array_insert_val (types, !with_texts && i == first_export ? 0 : types->len, type);
    }

  mm_prompt_save (GTK_WIDGET (self->page), title, stem, &g_array_index (types, MmFileType, 0),
                  types->len, save_maze, self);
}

static gpointer
write_for_clipboard (gpointer input, MmProgress *progress, GError **error)
{
  const Order *order = input;
  g_autoptr (GBytes) bytes = mm_maze_format_python.write (order->grid, order->name);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
on_copied (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  MmMazeOutput *self = owner;
  g_autofree char *text = result;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->page)), text);
  mm_bar_say (mm_page_get_bar (self->page), MM_BAR_INFO,
              _ ("The maze was copied as a Python list."));
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const MmJobKind kind = { write_for_clipboard, on_copied, order_free, g_free };
  MmMazeOutput *self = data;
  MmMazeFigure figure = self->get_figure (self->page);
  Order order = { .grid = mm_maze_grid_ref (figure.grid), .name = g_strdup (figure.name) };

  mm_job_start (self->copying, &kind, g_memdup2 (&order, sizeof order));
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazeOutput *self = data;

  self->with_solution = FALSE;
  ask_for_maze_file (self, _ ("Save Maze"), TRUE, 0);
}

static void
on_export_accepted (MmMazeOutput *self, MmMazeExportDialog *dialog)
{
  self->with_solution = mm_maze_export_dialog_get_with_solution (dialog);
  ask_for_maze_file (self, _ ("Save Maze"), FALSE, mm_maze_export_dialog_get_kind (dialog));
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazeOutput *self = data;
  MmMazeExportDialog *dialog = mm_maze_export_dialog_new ();

  g_signal_connect_object (dialog, "accepted", G_CALLBACK (on_export_accepted), self,
                           G_CONNECT_SWAPPED);
  mm_dialog_present (MM_DIALOG (dialog), GTK_WIDGET (self->page));
}

static void
on_printed (MmMazeOutput *self, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autofree char *failure = mm_prompt_describe_print_failure (operation, result);

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (&self->print_settings, gtk_print_operation_get_print_settings (operation));
  else if (failure != NULL)
    mm_bar_say (mm_page_get_bar (self->page), MM_BAR_ERROR, failure);
}

/* Takes over @operation. */
static void
print (MmMazeOutput *self, GtkPrintOperation *operation)
{
  gtk_print_operation_set_print_settings (operation, self->print_settings);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), self, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->page))), NULL);
  g_object_unref (operation);
}

static void
on_print (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazeOutput *self = data;
  MmMazeFigure figure = self->get_figure (self->page);

  if (figure.grid != NULL)
    print (self, mm_maze_printout_new_for_figure (&figure));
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

static void
save_worksheet (gpointer owner, GFile *file)
{
  MmMazeOutput *self = owner;

  start_order (self,
               (Order){ g_object_ref (file), .worksheet = self->worksheet, .paper = self->paper });
}

static void
on_worksheet_save (MmMazeOutput *self, MmWorksheetDialog *dialog)
{
  remember_worksheet (self, dialog);
  mm_prompt_save (GTK_WIDGET (self->page), _ ("Save Worksheets"), _ ("Worksheets"),
                  &(MmFileType){ _ ("PDF document"), "pdf" }, 1, save_worksheet, self);
}

static void
on_worksheets (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazeOutput *self = data;
  MmWorksheetDialog *dialog;

  self->worksheet.recipe.seed = mm_random_fresh_seed ();
  dialog = mm_worksheet_dialog_new (&self->worksheet, self->paper);
  g_signal_connect_object (dialog, "accepted", G_CALLBACK (on_worksheet_accepted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "save", G_CALLBACK (on_worksheet_save), self, G_CONNECT_SWAPPED);
  mm_dialog_present (MM_DIALOG (dialog), GTK_WIDGET (self->page));
}

static void
mm_maze_output_dispose (GObject *object)
{
  MmMazeOutput *self = MM_MAZE_OUTPUT (object);

  if (self->job != NULL)
    g_signal_handlers_disconnect_by_data (self->job, self);
  g_clear_object (&self->job);
  g_clear_object (&self->copying);
  g_clear_object (&self->print_settings);

  G_OBJECT_CLASS (mm_maze_output_parent_class)->dispose (object);
}

static void
mm_maze_output_class_init (MmMazeOutputClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mm_maze_output_dispose;
}

static void
mm_maze_output_init (MmMazeOutput *self)
{
  gboolean uses_letter = g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER);

  self->worksheet =
      (MmWorksheet){ .recipe = { .width = 12, .height = 15 }, .count = 8, .per_page = 4 };
  self->paper = uses_letter ? MM_PAPER_LETTER : MM_PAPER_A4;
  self->job = mm_job_new (self);
  self->copying = mm_job_new (self);
  g_signal_connect_swapped (self->job, "notify::running", G_CALLBACK (update_actions), self);
}

MmMazeOutput *
mm_maze_output_new (MmPage *page, MmMazeFigureFunc get_figure, MmMazeSavedFunc saved)
{
  static const GActionEntry actions[] = {
    { "copy", on_copy },   { "save-as", on_save_as },       { "export", on_export },
    { "print", on_print }, { "worksheets", on_worksheets },
  };
  MmMazeOutput *self = g_object_new (MM_TYPE_MAZE_OUTPUT, NULL);

  self->page = page;
  self->get_figure = get_figure;
  self->saved = saved;
  g_action_map_add_action_entries (G_ACTION_MAP (page), actions, G_N_ELEMENTS (actions), self);

  return self;
}
