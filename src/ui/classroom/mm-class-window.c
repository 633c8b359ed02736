/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-class-window.h"

#include <glib/gi18n.h>

#include "mm-announcer.h"
#include "mm-check-list.h"
#include "mm-class-table.h"
#include "mm-file-writer.h"
#include "mm-job-bar.h"
#include "mm-label-text.h"
#include "mm-marker.h"
#include "mm-mirroring.h"
#include "mm-program-window.h"
#include "mm-sandbox-consent.h"
#include "mm-side-by-side.h"
#include "mm-spoken-text.h"

#define SIDE_WIDTH 300

/* What to mark. */
typedef struct
{
  char *folder;
  MmGridDiagramKind game;
  MmRunOptions options;
} Request;

struct _MmClassWindow
{
  GtkWindow parent_instance;

  GtkBox *columns;
  GtkColumnView *table;
  MmCheckList *checks;
  GtkWidget *file_name;
  GtkWidget *message;
  MmJobBar *job_bar;

  MmPageController *actions; /* weak */
  Request request;
  GPtrArray *list;             /* of MmMarkSheet; NULL until the class is marked */
  const MmMarkSheet *selected; /* or NULL */
  MmJob *job;
};

G_DEFINE_FINAL_TYPE (MmClassWindow, mm_class_window, GTK_TYPE_WINDOW)

static void mark (MmClassWindow *self);

static void
say (MmClassWindow *self, const char *text)
{
  mm_label_show_text (self->message, text);
  mm_announce (GTK_WIDGET (self), text);
}

/* The selected row gives only the verdicts, so this adds the likely cause of each fault. */
static void
speak_causes (MmClassWindow *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; self->selected != NULL && i < self->selected->results->len; i++)
    {
      const MmCheckResult *result = self->selected->results->pdata[i];

      if (result->cause != NULL)
        mm_spoken_add_sentence (text, result->cause);
    }

  mm_announce_full (GTK_WIDGET (self), MM_SPEECH_MESSAGE, self->table, text->str);
}

static void
on_selected (MmClassWindow *self)
{
  guint row = gtk_single_selection_get_selected (
      GTK_SINGLE_SELECTION (gtk_column_view_get_model (self->table)));

  self->selected = self->list != NULL && row < self->list->len ? self->list->pdata[row] : NULL;
  mm_check_list_show (self->checks, self->selected, NULL);
  mm_label_show_text (self->file_name, self->selected != NULL ? self->selected->file : NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.watch", self->selected != NULL);
  speak_causes (self);
}

/* Takes @list, which may be NULL. */
static void
show_list (MmClassWindow *self, GPtrArray *list)
{
  g_autoptr (GPtrArray) before = self->list;

  self->list = list;
  mm_class_table_fill (self->table, list);
  g_signal_connect_object (gtk_column_view_get_model (self->table), "notify::selected",
                           G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
  on_selected (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.save-table", list != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.save-feedback", list != NULL);
}

static void
mark_unconfined (gpointer data)
{
  MM_CLASS_WINDOW (data)->request.options.unconfined = TRUE;
  mark (data);
}

static gpointer
mark_in_thread (gpointer data, MmProgress *progress, GError **error)
{
  const Request *request = data;

  return mm_marker_mark_all ((const char *[]){ request->folder, NULL }, request->game,
                             &request->options, g_get_num_processors (), progress, error);
}

static void
on_marked (gpointer owner, gpointer request, gpointer result, const GError *error)
{
  MmClassWindow *self = owner;
  GPtrArray *list = result;
  g_autofree char *summary = NULL;

  if (list != NULL)
    summary = g_strdup_printf (
        ngettext ("%'u file was marked.", "%'u files were marked.", list->len), list->len);
  show_list (self, list);
  if (list != NULL)
    gtk_widget_child_focus (GTK_WIDGET (self->table), GTK_DIR_TAB_FORWARD);
  say (self, list != NULL ? summary : error->message);
  mm_sandbox_consent_ask (GTK_WINDOW (self), error, mark_unconfined);
}

static void
on_abandoned (MmClassWindow *self)
{
  say (self, _("Marking was cancelled."));
}

static void
free_request (gpointer request)
{
  g_free (((Request *) request)->folder);
  g_free (request);
}

static void
mark (MmClassWindow *self)
{
  static const MmJobKind kind = { mark_in_thread, on_marked, free_request,
                                  (GDestroyNotify) g_ptr_array_unref };
  Request *request = g_memdup2 (&self->request, sizeof *request);

  request->folder = g_strdup (request->folder);
  mm_label_show_text (self->message, NULL);
  mm_job_start (self->job, &kind, request);
  mm_job_bar_watch (self->job_bar, self->job, _("Marking the programs…"));
}

static void
watch_selected (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmClassWindow *self = MM_CLASS_WINDOW (widget);

  if (self->selected != NULL && self->actions != NULL)
    mm_program_window_present (self->actions, self->request.game, self->selected->path);
}

static void
on_row_activated (MmClassWindow *self)
{
  watch_selected (GTK_WIDGET (self), NULL, NULL);
}

static GBytes *
encode_table (gpointer list, const char *file_name, MmProgress *progress, GError **error)
{
  return mm_mark_sheet_to_csv (list);
}

static GBytes *
encode_feedback (gpointer list, const char *file_name, MmProgress *progress, GError **error)
{
  return mm_mark_sheet_to_pdf (list, error);
}

static void
on_written (gpointer owner, gpointer list, gboolean saved, const char *message)
{
  if (MM_CLASS_WINDOW (owner)->job != NULL)
    say (owner, message);
}

static void
write_file (MmClassWindow *self, const MmFileWriterKind *kind, GFile *file)
{
  if (self->list != NULL)
    mm_file_writer_start (kind, file, g_ptr_array_ref (self->list), self, NULL);
}

static void
write_table (gpointer self, GFile *file)
{
  static const MmFileWriterKind kind = { encode_table, on_written,
                                         (GDestroyNotify) g_ptr_array_unref };

  write_file (self, &kind, file);
}

static void
write_feedback (gpointer self, GFile *file)
{
  static const MmFileWriterKind kind = { encode_feedback, on_written,
                                         (GDestroyNotify) g_ptr_array_unref };

  write_file (self, &kind, file);
}

static void
save_table (GtkWidget *self, const char *action, GVariant *parameter)
{
  mm_prompt_save (self, _("Save Table"), C_("file name", "marks"), &(MmFileType){ "CSV", "csv" },
                  1, write_table, self);
}

static void
save_feedback (GtkWidget *self, const char *action, GVariant *parameter)
{
  mm_prompt_save (self, _("Save Feedback"), C_("file name", "feedback"),
                  &(MmFileType){ "PDF", "pdf" }, 1, write_feedback, self);
}

static void
mm_class_window_dispose (GObject *object)
{
  MmClassWindow *self = MM_CLASS_WINDOW (object);

  if (self->job != NULL)
    {
      g_signal_handlers_disconnect_by_data (gtk_column_view_get_model (self->table), self);
      g_signal_handlers_disconnect_by_data (self->job, self);
    }
  g_clear_object (&self->job);
  g_clear_weak_pointer (&self->actions);
  g_clear_pointer (&self->request.folder, g_free);

  G_OBJECT_CLASS (mm_class_window_parent_class)->dispose (object);
  g_clear_pointer (&self->list, g_ptr_array_unref);
}

static void
mm_class_window_class_init (MmClassWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_class_window_dispose;

  g_type_ensure (MM_TYPE_CHECK_LIST);
  g_type_ensure (MM_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/mm/classroom/mm-class-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MmClassWindow, columns);
  gtk_widget_class_bind_template_child (widget_class, MmClassWindow, table);
  gtk_widget_class_bind_template_child (widget_class, MmClassWindow, checks);
  gtk_widget_class_bind_template_child (widget_class, MmClassWindow, file_name);
  gtk_widget_class_bind_template_child (widget_class, MmClassWindow, message);
  gtk_widget_class_bind_template_child (widget_class, MmClassWindow, job_bar);
  gtk_widget_class_bind_template_callback (widget_class, mark);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);

  gtk_widget_class_install_action (widget_class, "class.watch", NULL, watch_selected);
  gtk_widget_class_install_action (widget_class, "class.save-table", NULL, save_table);
  gtk_widget_class_install_action (widget_class, "class.save-feedback", NULL, save_feedback);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mm_class_window_init (MmClassWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mm_mirroring_show_first_column (self->table);
  self->job = mm_job_new (self);
  g_signal_connect_swapped (self->job, "abandoned", G_CALLBACK (on_abandoned), self);
  show_list (self, NULL);
}

void
mm_class_window_present (MmPageController *actions, MmGridDiagramKind game, const char *folder)
{
  MmClassWindow *self = g_object_new (MM_TYPE_CLASS_WINDOW, NULL);

  g_set_weak_pointer (&self->actions, actions);
  self->request = (Request){ g_strdup (folder), game, { .timeout = MM_RUNNER_DEFAULT_TIMEOUT } };
  mm_side_by_side_present (GTK_WINDOW (self), self->columns, SIDE_WIDTH,
                           GTK_WIDGET (actions->page));
  mark (self);
}
