/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-job-bar.h"

#include "mm-announcer.h"

#define POLL_INTERVAL_MS 150

struct _MmJobBar
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkProgressBar *progress;

  MmJob *job; /* weak */
  guint poll_id;
};

G_DEFINE_FINAL_TYPE (MmJobBar, mm_job_bar, GTK_TYPE_BOX)

static void
stop_watching (MmJobBar *self)
{
  if (self->job != NULL)
    g_signal_handlers_disconnect_by_data (self->job, self);
  g_clear_weak_pointer (&self->job);
  g_clear_handle_id (&self->poll_id, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static gboolean
on_poll (gpointer data)
{
  MmJobBar *self = data;
  double fraction;

  if (self->job == NULL)
    {
      stop_watching (self);
      return G_SOURCE_REMOVE;
    }

  fraction = mm_job_get_fraction (self->job);
  if (fraction > 0)
    gtk_progress_bar_set_fraction (self->progress, fraction);
  else
    gtk_progress_bar_pulse (self->progress);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    mm_announce_full (GTK_WIDGET (self), MM_SPEECH_MESSAGE, self, gtk_label_get_text (self->label));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  return G_SOURCE_CONTINUE;
}

static void
on_cancel_clicked (MmJobBar *self)
{
  if (self->job != NULL)
    mm_job_abandon (self->job);
}

/* A bar left pulsing would keep the frame clock running. */
static void
mm_job_bar_hide (GtkWidget *widget)
{
  MmJobBar *self = MM_JOB_BAR (widget);

  if (self->progress != NULL)
    gtk_progress_bar_set_fraction (self->progress, 0);

  GTK_WIDGET_CLASS (mm_job_bar_parent_class)->hide (widget);
}

static void
mm_job_bar_dispose (GObject *object)
{
  stop_watching (MM_JOB_BAR (object));
  gtk_widget_dispose_template (GTK_WIDGET (object), MM_TYPE_JOB_BAR);

  G_OBJECT_CLASS (mm_job_bar_parent_class)->dispose (object);
}

static void
mm_job_bar_class_init (MmJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_job_bar_dispose;
  widget_class->hide = mm_job_bar_hide;

  gtk_widget_class_set_template_from_resource (widget_class, "/mm/widgets/mm-job-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MmJobBar, label);
  gtk_widget_class_bind_template_child (widget_class, MmJobBar, progress);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel_clicked);
}

static void
mm_job_bar_init (MmJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mm_job_bar_watch (MmJobBar *self, MmJob *job, const char *text)
{
  stop_watching (self);
  if (!mm_job_is_running (job))
    return;

  g_set_weak_pointer (&self->job, job);
  g_signal_connect_swapped (job, "notify::running", G_CALLBACK (stop_watching), self);
  gtk_label_set_text (self->label, text);
  self->poll_id = g_timeout_add (POLL_INTERVAL_MS, on_poll, self);
}
