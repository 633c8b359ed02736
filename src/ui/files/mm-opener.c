/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-opener.h"

#include <glib/gi18n.h>

#include "mm-label-text.h"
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
  GtkWindow *dialog;    /* weak */
  guint earlier_result; /* the result that the bar showed when the work began, or 0 */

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

static MmStatusBar *
get_bar (MmOpener *self)
{
  return mm_page_get_bar (get_visible_page (self));
}

static MmPageId
get_visible_id (MmOpener *self)
{
  return mm_page_table_find (gtk_stack_get_visible_child_name (self->games));
}

static gboolean
is_computed (const MmFileReading *reading)
{
  return g_error_matches (reading->error, MM_READ_ERROR, MM_READ_ERROR_COMPUTED);
}

static void
update_actions (MmOpener *self)
{
  const MmFileReading *reading = self->reading;
  gboolean suits_other = reading != NULL && reading->suits_other_game;

  for (MmPageId id = 0; id < MM_N_GAMES; id++)
    mm_action_map_enable (self->window, mm_page_table[id].open_as_action,
                          suits_other && id != reading->page);
  mm_action_map_enable (self->window, "open-as-written", reading != NULL && is_computed (reading));
  mm_action_map_enable (self->window, "correct-reading",
                        reading != NULL && mm_file_reading_is_correctable (reading));
}

static void
forget_file (MmOpener *self)
{
  g_clear_pointer (&self->request, mm_file_request_free);
  g_clear_pointer (&self->reading, mm_file_reading_free);
}

/* Reads the latest file again, for one game alone. */
static void
reopen (MmOpener *self, MmPageId page)
{
  MmFileRequest *request = mm_file_request_copy (self->request);

  request->page = page;
  request->preference = MM_GAME_REQUIRED;
  start (self, request);
}

static void
on_symbols_accepted (MmOpener *self, MmDialog *dialog)
{
  mm_page_table[self->reading->page].apply_symbols_dialog (dialog, self->request);
  reopen (self, self->reading->page);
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
  MmDialog *dialog = mm_page_table[self->reading->page].create_symbols_dialog (self->reading);

  close_dialog (self);
  g_set_weak_pointer (&self->dialog, GTK_WINDOW (dialog));
  g_signal_connect_object (dialog, "accepted", G_CALLBACK (on_symbols_accepted), self,
                           G_CONNECT_SWAPPED);
  mm_dialog_present (dialog, GTK_WIDGET (self->games));
}

/* Reports a failure. If a game has ended since the work began, its result stays and the error is
 * posted under it. Returns whether the error is the bar's message, and so can be given buttons. */
static gboolean
report (MmOpener *self, const char *file_name, const char *cause)
{
  guint result = mm_status_bar_get_result_id (get_bar (self));
  gboolean is_late = result != 0 && result != self->earlier_result;
  g_autofree char *name =
      file_name != NULL ? mm_label_text_new (file_name, MM_LABEL_NAME_LENGTH) : NULL;
  g_autofree char *text = NULL;

  if (name != NULL)
    /* Translators: a file's name, then a sentence that gives the cause. */
    text = g_strdup_printf (_("Could not open “%s”. %s"), name, cause);
  else
    /* Translators: %s is a sentence that gives the cause. */
    text = g_strdup_printf (_("Could not paste. %s"), cause);

  g_debug ("%s", text);
  if (is_late)
    mm_status_bar_post_error (get_bar (self), self, text);
  else
    mm_status_bar_say (get_bar (self), MM_STATUS_BAR_ERROR, text);

  return !is_late;
}

static void
report_with_remedies (MmOpener *self)
{
  const MmFileReading *reading = self->reading;
  const MmPageInfo *other = &mm_page_table[mm_file_reading_get_other_page (reading)];
  g_autofree char *open_as = g_strconcat ("win.", other->open_as_action, NULL);

  if (!report (self, self->request->name, reading->error->message))
    return;

  if (is_computed (reading))
    /* Translators: a button, to open a program's table without the changes that it computes. */
    mm_status_bar_add_button (get_bar (self), _("Open as Written"), "win.open-as-written");
  else if (mm_file_reading_is_correctable (reading))
    mm_status_bar_add_button (get_bar (self), _("Correct…"), "win.correct-reading");

  if (reading->suits_other_game)
    mm_status_bar_add_button (get_bar (self), _(other->open_as_label), open_as);
}

/* Shows the latest file in its game. Returns whether the bar offers to read it in another way. */
static gboolean
deliver (MmOpener *self)
{
  const MmPageInfo *info = &mm_page_table[self->reading->page];

  g_debug ("Opening the file in the page “%s”", info->name);
  mm_page_switch_to (get_visible_page (self), info->name);
  gtk_widget_grab_focus (GTK_WIDGET (get_visible_page (self)));
  return info->open (get_visible_page (self), self->request, self->reading);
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
  if (request->preference == MM_GAME_REQUIRED && self->reading != NULL)
    reading->suits_other_game = reading->page == self->reading->page
                                    ? self->reading->suits_other_game
                                    : self->reading->error == NULL;

  close_dialog (self);
  forget_file (self);
  self->request = mm_file_request_copy (request);
  self->reading = reading;

  if (reading->error != NULL)
    report_with_remedies (self);
  else if (mm_file_reading_is_incomplete (reading))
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
  static const MmJobKind kind = {
    .work = read_in_thread,
    .done = on_read,
    .free_input = (GDestroyNotify) mm_file_request_free,
    .free_result = (GDestroyNotify) mm_file_reading_free,
  };

  self->earlier_result = mm_status_bar_get_result_id (get_bar (self));
  mm_job_start (self->job, &kind, request);
  mm_status_bar_watch_job (get_bar (self), self->job, _("Opening…"));
}

static void on_transferred (GObject *source, GAsyncResult *result, gpointer self);

/* Fetches what a GdkClipboard or a GdkDrop offers. */
static void
start_transfer (MmOpener *self, gpointer source)
{
  self->earlier_result = mm_status_bar_get_result_id (get_bar (self));
  mm_transfer_read_async (source, self->transfer, on_transferred, self);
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
    mm_opener_open (self, transfer->file, MM_PAGE_ID_NONE);
  else if (transfer->is_picture || !page_takes_text (self, transfer->bytes))
    start (self, mm_file_request_copy (&(MmFileRequest){ .bytes = transfer->bytes,
                                                         .is_picture = transfer->is_picture,
                                                         .page = get_visible_id (self),
                                                         .preference = MM_GAME_PREFERRED }));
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
  start_transfer (self, drop);
  return TRUE;
}

static void
activate_other_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmOpener *self = data;

  reopen (self, mm_file_reading_get_other_page (self->reading));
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
  { .name = "open-as-written", .activate = activate_as_written },
  { .name = "correct-reading", .activate = activate_correct },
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
  for (MmPageId id = 0; id < MM_N_GAMES; id++)
    {
      GActionEntry open_as = { .name = mm_page_table[id].open_as_action,
                               .activate = activate_other_game };

      g_action_map_add_action_entries (self->window, &open_as, 1, self);
    }
  update_actions (self);

  g_signal_connect_object (target, "accept", G_CALLBACK (on_drag), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (target));

  return self;
}

void
mm_opener_open (MmOpener *self, GFile *file, MmPageId preferred)
{
  gboolean is_preferred = preferred != MM_PAGE_ID_NONE;
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");

  start (self, mm_file_request_copy (&(MmFileRequest){
                   .file = file,
                   .name = name,
                   .page = is_preferred ? preferred : get_visible_id (self),
                   .preference = is_preferred ? MM_GAME_PREFERRED : MM_GAME_SHOWING }));
}

void
mm_opener_paste (MmOpener *self)
{
  start_transfer (self, gtk_widget_get_clipboard (GTK_WIDGET (self->games)));
}
