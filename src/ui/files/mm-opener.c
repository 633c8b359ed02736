/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-opener.h"

#include <glib/gi18n.h>

#include "mm-file-reading.h"
#include "mm-label-text.h"
#include "mm-maze-opener.h"
#include "mm-maze-symbols-dialog.h"
#include "mm-mines-opener.h"
#include "mm-mines-symbols-dialog.h"
#include "mm-read-error.h"
#include "mm-text.h"
#include "mm-transfer.h"

struct _MmOpener
{
  GObject parent_instance;

  GtkStack *games;
  GActionMap *window;
  MmJob *job;
  GCancellable *transfer;
  GtkWindow *dialog; /* weak */

  /* The latest file, for as long as the user may want to read it in another way. */
  MmFileRequest *request;
  MmFileReading *reading;
};

G_DEFINE_FINAL_TYPE (MmOpener, mm_opener, G_TYPE_OBJECT)

static void start (MmOpener *self, MmFileRequest *request);

static MmPage *
get_visible_page (MmOpener *self)
{
  return MM_PAGE (gtk_stack_get_visible_child (self->games));
}

static gboolean
shows_maze (MmOpener *self)
{
  return g_str_equal (gtk_stack_get_visible_child_name (self->games), "maze");
}

static gboolean
is_computed (const MmFileReading *reading)
{
  return g_error_matches (reading->error, MM_READ_ERROR, MM_READ_ERROR_COMPUTED);
}

/* Tells whether one of the two dialogs of symbols can be of use. */
static gboolean
is_correctable (const MmFileReading *reading)
{
  if (reading->is_maze)
    return reading->maze_alphabet != NULL;
  if (reading->boards == NULL || ((MmMinesDocument *) reading->boards->pdata[0])->alphabet == NULL)
    return FALSE;

  return reading->error == NULL || reading->boards->len > 1 ||
         g_error_matches (reading->error, MM_READ_ERROR, MM_READ_ERROR_SYMBOL);
}

static void
enable_action (MmOpener *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (self->window, name)),
                               enabled);
}

static void
update_actions (MmOpener *self)
{
  const MmFileReading *reading = self->reading;
  gboolean suits_other = reading != NULL && reading->suits_other_game;

  enable_action (self, "open-as-board", suits_other && reading->is_maze);
  enable_action (self, "open-as-maze", suits_other && !reading->is_maze);
  enable_action (self, "open-as-written", reading != NULL && is_computed (reading));
  enable_action (self, "correct-reading", reading != NULL && is_correctable (reading));
}

static void
forget_file (MmOpener *self)
{
  g_clear_pointer (&self->request, mm_file_request_free);
  g_clear_pointer (&self->reading, mm_file_reading_free);
}

/* Reads the latest file again, for one game alone. */
static void
reopen (MmOpener *self, gboolean for_maze)
{
  MmFileRequest *request = mm_file_request_copy (self->request);

  request->for_maze = for_maze;
  request->wish = MM_GAME_REQUIRED;
  start (self, request);
}

static void
on_board_symbols_accepted (MmOpener *self, MmMinesSymbolsDialog *dialog)
{
  g_free (self->request->board_name);
  self->request->board_name = g_strdup (mm_mines_symbols_dialog_get_name (dialog));
  mm_mines_symbols_dialog_update_options (dialog, &self->request->mines_options);
  reopen (self, FALSE);
}

static void
on_maze_symbols_accepted (MmOpener *self, MmMazeSymbolsDialog *dialog)
{
  mm_maze_symbols_clear (&self->request->maze_symbols);
  mm_maze_symbols_dialog_get_symbols (dialog, &self->request->maze_symbols);
  reopen (self, TRUE);
}

static void
close_dialog (MmOpener *self)
{
  GtkWindow *dialog = self->dialog;

  g_clear_weak_pointer (&self->dialog);
  if (dialog != NULL)
    gtk_window_destroy (dialog);
}

static void
ask_for_symbols (MmOpener *self)
{
  const MmFileReading *reading = self->reading;
  gpointer dialog;

  if (reading->is_maze)
    dialog = mm_maze_symbols_dialog_new_for_alphabet (reading->maze_alphabet);
  else
    dialog = mm_mines_symbols_dialog_new (reading->boards, reading->board_index);

  close_dialog (self);
  g_set_weak_pointer (&self->dialog, dialog);
  g_signal_connect_object (dialog, "accepted",
                           reading->is_maze ? G_CALLBACK (on_maze_symbols_accepted)
                                            : G_CALLBACK (on_board_symbols_accepted),
                           self, G_CONNECT_SWAPPED);
  mm_dialog_present (dialog, GTK_WIDGET (self->games));
}

static void
report (MmOpener *self, const char *file_name, const char *cause)
{
  g_autofree char *name =
      file_name != NULL ? mm_label_text_new (file_name, MM_LABEL_NAME_LENGTH) : NULL;
  g_autofree char *text = NULL;

  if (name != NULL)
    /* Translators: a file's name, then a sentence that gives the cause. */
    text = g_strdup_printf (_("Could not open “%s”. %s"), name, cause);
  else
    /* Translators: %s is a sentence that gives the cause. */
    text = g_strdup_printf (_("Could not paste. %s"), cause);

  mm_status_bar_say (mm_page_get_bar (get_visible_page (self)), MM_STATUS_BAR_ERROR, text);
}

static void
report_with_remedies (MmOpener *self)
{
  const MmFileReading *reading = self->reading;
  MmStatusBar *bar = mm_page_get_bar (get_visible_page (self));

  report (self, self->request->name, reading->error->message);

  if (is_computed (reading))
    /* Translators: a button, to open a program's table without the changes that it computes. */
    mm_status_bar_add_button (bar, _("Open as Written"), "win.open-as-written");
  else if (is_correctable (reading))
    mm_status_bar_add_button (bar, _("Correct…"), "win.correct-reading");

  if (reading->suits_other_game && reading->is_maze)
    mm_status_bar_add_button (bar, _("Open as Board"), "win.open-as-board");
  else if (reading->suits_other_game)
    mm_status_bar_add_button (bar, _("Open as Maze"), "win.open-as-maze");
}

/* Shows the latest file in its game. Returns whether the bar offers to read it in another way. */
static gboolean
deliver (MmOpener *self)
{
  const MmFileRequest *request = self->request;
  MmFileReading *reading = self->reading;
  MmMazeDocument *document;
  MmPage *page;

  gtk_stack_set_visible_child_name (self->games, reading->is_maze ? "maze" : "mines");
  page = get_visible_page (self);
  gtk_widget_grab_focus (GTK_WIDGET (page));

  if (!reading->is_maze)
    return mm_mines_opener_open (page, reading->boards, reading->board_index, request->name,
                                 request->board_name != NULL, reading->suits_other_game);

  document = mm_maze_document_new (request->bytes, g_steal_pointer (&reading->mazes),
                                   request->as_written, reading->suits_other_game);
  MM_PAGE_GET_CLASS (page)->open (page, document, request->name);
  return reading->suits_other_game;
}

static void
on_read (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  MmOpener *self = owner;
  const MmFileRequest *request = input;
  MmFileReading *reading = result;

  if (reading == NULL)
    {
      report (self, request->name, error->message);
      return;
    }

  /* A file that is read again for one game suits the other as well as it did before. */
  if (request->wish == MM_GAME_REQUIRED && self->reading != NULL)
    reading->suits_other_game = reading->is_maze == self->reading->is_maze
                                    ? self->reading->suits_other_game
                                    : self->reading->error == NULL;

  close_dialog (self);
  forget_file (self);
  self->request = mm_file_request_copy (request);
  self->reading = reading;

  if (reading->error != NULL)
    report_with_remedies (self);
  else if (!reading->is_maze &&
           mm_mines_document_lacks_count (reading->boards->pdata[reading->board_index]))
    ask_for_symbols (self);
  else if (!deliver (self))
    forget_file (self);

  update_actions (self);
}

static gpointer
read_in_thread (gpointer request, MmProgress *progress, GError **error)
{
  return mm_file_reading_new (request, progress, error);
}

/* Takes over @request. */
static void
start (MmOpener *self, MmFileRequest *request)
{
  static const MmJobKind kind = { read_in_thread, on_read, (GDestroyNotify) mm_file_request_free,
                                  (GDestroyNotify) mm_file_reading_free };

  mm_job_start (self->job, &kind, request);
  mm_status_bar_watch_job (mm_page_get_bar (get_visible_page (self)), self->job, _("Opening…"));
}

/* Tells whether the page that shows keeps pasted text for itself, as the maze keeps a path. */
static gboolean
page_takes_text (MmOpener *self, GBytes *bytes)
{
  MmPage *page = get_visible_page (self);
  g_autofree char *text =
      MM_PAGE_GET_CLASS (page)->paste != NULL ? mm_text_decode (bytes, NULL, NULL) : NULL;

  return text != NULL && MM_PAGE_GET_CLASS (page)->paste (page, text);
}

static void
on_transferred (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MmTransfer) transfer = mm_transfer_read_finish (result, &error);

  if (GDK_IS_DROP (source))
    gdk_drop_finish (GDK_DROP (source), transfer != NULL ? GDK_ACTION_COPY : 0);

  /* After a cancellation the opener is gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (transfer == NULL)
    report (self, NULL, error->message);
  else if (transfer->file != NULL)
    mm_opener_open (self, transfer->file, FALSE);
  else if (transfer->is_picture || !page_takes_text (self, transfer->bytes))
    start (self, mm_file_request_copy (&(MmFileRequest){ .bytes = transfer->bytes,
                                                         .is_picture = transfer->is_picture,
                                                         .for_maze = shows_maze (self),
                                                         .wish = MM_GAME_PREFERRED }));
}

static gboolean
on_drag (MmOpener *self, GdkDrop *drop)
{
  return (gdk_drop_get_actions (drop) & GDK_ACTION_COPY) != 0 &&
         mm_transfer_accepts (gdk_drop_get_formats (drop));
}

static gboolean
on_drop (MmOpener *self, GdkDrop *drop)
{
  mm_transfer_read_async (drop, self->transfer, on_transferred, self);
  return TRUE;
}

static void
activate_other_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmOpener *self = data;

  reopen (self, !self->reading->is_maze);
}

static void
activate_as_written (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmOpener *self = data;

  self->request->as_written = TRUE;
  start (self, mm_file_request_copy (self->request));
}

static void
activate_correct (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ask_for_symbols (self);
}

static const GActionEntry actions[] = {
  { "open-as-board", activate_other_game },
  { "open-as-maze", activate_other_game },
  { "open-as-written", activate_as_written },
  { "correct-reading", activate_correct },
};

static void
mm_opener_dispose (GObject *object)
{
  MmOpener *self = MM_OPENER (object);

  g_cancellable_cancel (self->transfer);
  g_clear_object (&self->transfer);
  g_clear_object (&self->job);
  close_dialog (self);
  forget_file (self);

  G_OBJECT_CLASS (mm_opener_parent_class)->dispose (object);
}

static void
mm_opener_class_init (MmOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mm_opener_dispose;
}

static void
mm_opener_init (MmOpener *self)
{
  self->job = mm_job_new (self);
  self->transfer = g_cancellable_new ();
}

MmOpener *
mm_opener_new (GtkStack *games, GtkWidget *window)
{
  MmOpener *self = g_object_new (MM_TYPE_OPENER, NULL);
  GtkDropTargetAsync *target = gtk_drop_target_async_new (NULL, GDK_ACTION_COPY);

  self->games = games;
  self->window = G_ACTION_MAP (window);
  g_action_map_add_action_entries (self->window, actions, G_N_ELEMENTS (actions), self);
  update_actions (self);

  g_signal_connect_object (target, "accept", G_CALLBACK (on_drag), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (target));

  return self;
}

void
mm_opener_open (MmOpener *self, GFile *file, gboolean prefer_maze)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");

  start (self, mm_file_request_copy (
                   &(MmFileRequest){ .file = file,
                                     .name = name,
                                     .for_maze = prefer_maze || shows_maze (self),
                                     .wish = prefer_maze ? MM_GAME_PREFERRED : MM_GAME_SHOWING }));
}

void
mm_opener_paste (MmOpener *self)
{
  mm_transfer_read_async (gtk_widget_get_clipboard (GTK_WIDGET (self->games)), self->transfer,
                          on_transferred, self);
}
