/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-opener.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-label-text.h"
#include "mm-maze-file.h"
#include "mm-maze-list-dialog.h"
#include "mm-maze-session.h"
#include "mm-maze-symbols-dialog.h"
#include "mm-read-error.h"

struct _MmMazeDocument
{
  GBytes *bytes;
  GPtrArray *mazes;
  char *file_name; /* NULL for a paste */
  gboolean as_written;
  gboolean could_be_board;
};

struct _MmMazeOpener
{
  MmPageController base;

  MmMazeDocument *offered;  /* the user is choosing one of its mazes */
  MmMazeDocument *document; /* the session's maze comes from it */
  guint index;
  gboolean swapped;
  gboolean loading; /* this controller is loading a maze into the session */
};

/* One maze of a document, to be read again with other symbols. */
typedef struct
{
  GBytes *bytes;
  char *name;
  MmMazeReadOptions options;
  gboolean swapped;
} Correction;

G_DEFINE_FINAL_TYPE (MmMazeOpener, mm_maze_opener, MM_TYPE_PAGE_CONTROLLER)

static MmParsedMaze *
get_parsed (MmMazeOpener *self)
{
  return self->document->mazes->pdata[self->index];
}

static void
update_actions (MmMazeOpener *self)
{
  mm_page_enable_action (self->base.page, "read-as", self->document != NULL);
  mm_page_enable_action (self->base.page, "choose-maze",
                         self->document != NULL && self->document->mazes->len > 1);
}

static MmMazeGrid *
swap_ends (MmMazeGrid *grid)
{
  MmMazeGrid *swapped = mm_maze_grid_copy (grid);
  MmMazeCell cell;

  if (mm_maze_grid_find (grid, MM_BLOCK_START, &cell))
    mm_maze_grid_set (swapped, cell, MM_BLOCK_EXIT);
  if (mm_maze_grid_find (grid, MM_BLOCK_EXIT, &cell))
    mm_maze_grid_set (swapped, cell, MM_BLOCK_START);

  return swapped;
}

/* Returns the maze's own name, else the file's without its extension, else NULL. */
static char *
dup_maze_name (MmMazeOpener *self)
{
  const char *file_name = self->document->file_name;
  const char *dot = file_name != NULL ? strrchr (file_name, '.') : NULL;

  if (get_parsed (self)->name != NULL)
    return g_strdup (get_parsed (self)->name);

  return dot != NULL && dot > file_name ? g_strndup (file_name, (gsize) (dot - file_name))
                                        : g_strdup (file_name);
}

static void
announce (MmMazeOpener *self, const MmMazeGrid *grid, const char *full_name)
{
  g_autofree char *name =
      full_name != NULL ? mm_label_text_new (full_name, MM_LABEL_NAME_LENGTH) : NULL;
  MmStatusBar *bar = self->base.bar;
  const char *missing = mm_maze_describe_missing_ends (grid);
  g_autofree char *guesses = mm_parsed_maze_describe (get_parsed (self));
  g_autofree char *text = NULL;

  if (missing != NULL)
    text = g_strjoin (" ", missing,
                      mm_maze_grid_find (grid, MM_BLOCK_START, NULL)
                          ? _("Click a cell to place the exit.")
                          : _("Click a cell to place the start."),
                      NULL);
  else
    /* Translators: %s is the name of a maze. */
    text =
        name != NULL ? g_strdup_printf (_("Opened “%s”."), name) : g_strdup (_("Pasted a maze."));

  mm_status_bar_say (bar, MM_STATUS_BAR_INFO, text);
  if (guesses != NULL)
    mm_status_bar_set_detail (bar, guesses, guesses);
  if (guesses != NULL || self->swapped || (missing != NULL && get_parsed (self)->alphabet != NULL))
    /* Translators: a button, to correct how a file was read. */
    mm_status_bar_add_button (bar, _("Correct…"), "win.read-as");
  if (self->document->mazes->len > 1)
    /* Translators: a button, to choose another maze of the same file. */
    mm_status_bar_add_button (bar, _("Other Maze…"), "win.choose-maze");
  else if (self->document->could_be_board)
    mm_status_bar_add_button (bar, _("Open as Board"), "win.open-as-board");
}

static void
load_maze (MmMazeOpener *self)
{
  MmParsedMaze *parsed = get_parsed (self);
  g_autoptr (MmMazeGrid) grid =
      self->swapped ? swap_ends (parsed->grid) : mm_maze_grid_ref (parsed->grid);
  g_autofree char *name = dup_maze_name (self);

  self->loading = TRUE;
  mm_maze_session_load (self->base.session, grid, name, parsed->thin_walls);
  if (parsed->visited != NULL)
    mm_maze_session_set_visited (self->base.session, parsed->visited);
  if (mm_maze_describe_missing_ends (grid) != NULL)
    mm_maze_session_set_editing (self->base.session, TRUE);
  self->loading = FALSE;

  update_actions (self);
  announce (self, grid, name);
}

static void
choose (MmMazeOpener *self, guint index)
{
  if (self->offered != NULL)
    {
      g_clear_pointer (&self->document, mm_maze_document_free);
      self->document = g_steal_pointer (&self->offered);
    }

  if (self->document == NULL || index >= self->document->mazes->len)
    return;

  self->index = index;
  self->swapped = FALSE;
  load_maze (self);
}

static gboolean
on_chooser_closing (MmMazeOpener *self)
{
  g_clear_pointer (&self->offered, mm_maze_document_free);
  return FALSE;
}

static void
present_dialog (MmMazeOpener *self, gpointer dialog)
{
  g_signal_connect_object (self, "outdated", G_CALLBACK (gtk_window_destroy), dialog,
                           G_CONNECT_SWAPPED);
  mm_dialog_present (dialog, GTK_WIDGET (self->base.page));
}

static void
present_chooser (MmMazeOpener *self, const MmMazeDocument *document)
{
  MmMazeListDialog *chooser = mm_maze_list_dialog_new (document->mazes);

  g_signal_connect_object (chooser, "chosen", G_CALLBACK (choose), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chooser, "close-request", G_CALLBACK (on_chooser_closing), self,
                           G_CONNECT_SWAPPED);
  present_dialog (self, chooser);
}

static void
correction_free (gpointer data)
{
  Correction *self = data;

  g_bytes_unref (self->bytes);
  g_free (self->name);
  mm_maze_symbols_clear (&self->options.symbols);
  g_free (self);
}

static gpointer
read_again (gpointer input, MmProgress *progress, GError **error)
{
  Correction *correction = input;
  g_autoptr (GPtrArray) mazes =
      mm_maze_file_parse (correction->bytes, &correction->options, progress, error);

  for (guint i = 0; mazes != NULL && i < mazes->len; i++)
    if (mazes->len == 1 ||
        g_strcmp0 (((MmParsedMaze *) mazes->pdata[i])->name, correction->name) == 0)
      return g_ptr_array_steal_index (mazes, i);

  if (mazes != NULL)
    g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_INVALID,
                         _("No maze was found: there are no rows of wall and floor symbols."));
  return NULL;
}

static void
on_read_again (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  MmMazeOpener *self = owner;
  Correction *correction = input;
  MmParsedMaze *parsed = result;
  MmStatusBar *bar = self->base.bar;

  if (parsed == NULL)
    {
      mm_status_bar_say (bar, MM_STATUS_BAR_ERROR, error->message);
      mm_status_bar_add_button (bar, _("Correct…"), "win.read-as");
      return;
    }

  g_free (parsed->name);
  parsed->name = g_steal_pointer (&correction->name);
  parsed->symbols_guessed = TRUE; /* so that it can be corrected again */

  mm_parsed_maze_free (get_parsed (self));
  self->document->mazes->pdata[self->index] = parsed;
  self->swapped = correction->swapped;
  load_maze (self);
}

static void
on_symbols_accepted (MmMazeOpener *self, MmMazeSymbolsDialog *dialog)
{
  static const MmJobKind kind = { .work = read_again,
                                  .done = on_read_again,
                                  .free_input = correction_free,
                                  .free_result = (GDestroyNotify) mm_parsed_maze_free };
  Correction *correction = g_new0 (Correction, 1);

  correction->bytes = g_bytes_ref (self->document->bytes);
  correction->name = g_strdup (get_parsed (self)->name);
  correction->options.as_written = self->document->as_written;
  correction->swapped = mm_maze_symbols_dialog_get_swapped (dialog);

  if (mm_maze_symbols_dialog_get_symbols (dialog, &correction->options.symbols))
    {
      mm_job_start (self->base.job, &kind, correction);
      mm_status_bar_watch_job (self->base.bar, self->base.job, _("Reading the maze…"));
      return;
    }

  self->swapped = correction->swapped;
  correction_free (correction);
  load_maze (self);
}

static void
activate_read_as (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazeOpener *self = data;
  MmMazeSymbolsDialog *dialog = mm_maze_symbols_dialog_new (get_parsed (self), self->swapped);

  g_signal_connect_object (dialog, "accepted", G_CALLBACK (on_symbols_accepted), self,
                           G_CONNECT_SWAPPED);
  present_dialog (self, dialog);
}

static void
activate_choose_maze (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmMazeOpener *self = data;

  if (self->offered == NULL)
    present_chooser (self, self->document);
}

/* Closes the dialogs and stops the work that concern the document which is being replaced. */
static void
withdraw (MmMazeOpener *self)
{
  g_signal_emit_by_name (self, "outdated");
  g_clear_pointer (&self->offered, mm_maze_document_free);
  mm_job_cancel (self->base.job);
}

/* Forgets the document when its maze is edited, or is replaced by one from elsewhere. */
static void
forget_document (MmMazeOpener *self)
{
  if (self->loading || self->document == NULL)
    return;

  /* A dialog that offers another file's mazes stays open. */
  if (self->offered == NULL)
    withdraw (self);

  g_clear_pointer (&self->document, mm_maze_document_free);
  update_actions (self);
}

static void
mm_maze_opener_attached (MmPageController *controller)
{
  g_signal_connect_object (controller->session, "loaded", G_CALLBACK (forget_document), controller,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller->session, "edited", G_CALLBACK (forget_document), controller,
                           G_CONNECT_SWAPPED);
  update_actions (MM_MAZE_OPENER (controller));
}

static void
mm_maze_opener_finalize (GObject *object)
{
  MmMazeOpener *self = MM_MAZE_OPENER (object);

  g_clear_pointer (&self->offered, mm_maze_document_free);
  g_clear_pointer (&self->document, mm_maze_document_free);

  G_OBJECT_CLASS (mm_maze_opener_parent_class)->finalize (object);
}

static void
mm_maze_opener_class_init (MmMazeOpenerClass *klass)
{
  static const GActionEntry actions[] = {
    { .name = "read-as", .activate = activate_read_as },
    { .name = "choose-maze", .activate = activate_choose_maze },
  };
  MmPageControllerClass *controller_class = &klass->parent_class;

  G_OBJECT_CLASS (klass)->finalize = mm_maze_opener_finalize;
  controller_class->actions = actions;
  controller_class->n_actions = G_N_ELEMENTS (actions);
  controller_class->attached = mm_maze_opener_attached;

  g_signal_new ("outdated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
mm_maze_opener_init (MmMazeOpener *self)
{
}

MmMazeDocument *
mm_maze_document_new (GBytes *bytes, GPtrArray *mazes, gboolean as_written, gboolean could_be_board)
{
  MmMazeDocument *self = g_new (MmMazeDocument, 1);

  *self = (MmMazeDocument){ .bytes = g_bytes_ref (bytes),
                            .mazes = mazes,
                            .as_written = as_written,
                            .could_be_board = could_be_board };
  return self;
}

void
mm_maze_document_free (gpointer document)
{
  MmMazeDocument *self = document;

  g_bytes_unref (self->bytes);
  g_ptr_array_unref (self->mazes);
  g_free (self->file_name);
  g_free (self);
}

void
mm_maze_opener_open (MmMazeOpener *self, MmMazeDocument *document, const char *file_name)
{
  withdraw (self);
  document->file_name = g_strdup (file_name);
  self->offered = document;

  if (document->mazes->len > 1)
    present_chooser (self, document);
  else
    choose (self, 0);
}
