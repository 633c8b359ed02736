/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-metrics-panel.h"

#include "mm-job.h"
#include "mm-metric-labels.h"

struct _MmMetricsPanel
{
  GtkBox parent_instance;

  GtkLabel *values[MM_N_METRICS];
  MmMinesSession *session;
  MmJob *job;
};

G_DEFINE_FINAL_TYPE (MmMetricsPanel, mm_metrics_panel, GTK_TYPE_BOX)

/* Returns the text of each metric. */
static gpointer
measure_in_thread (gpointer input, MmProgress *progress, GError **error)
{
  const MmRecord *record = input;
  MmScore score = mm_metrics_score (record, NULL);
  MmLayoutMetrics metrics = mm_metrics_measure (record->layout);
  char **texts = g_new0 (char *, MM_N_METRICS + 1);

  for (MmMetric metric = 0; metric <= MM_METRIC_EFFICIENCY; metric++)
    texts[metric] = mm_metric_format (metric, &score);
  texts[MM_METRIC_OPENINGS] = g_strdup_printf ("%'d", metrics.openings);
  texts[MM_METRIC_ISLANDS] = g_strdup_printf ("%'d", metrics.islands);
  texts[MM_METRIC_ZINI] = g_strdup_printf ("%'d", mm_metrics_zini (record->layout));

  return texts;
}

static void
show_texts (MmMetricsPanel *self, char **texts)
{
  for (MmMetric metric = 0; metric < MM_N_METRICS; metric++)
    {
      const char *text = texts != NULL ? texts[metric] : "–";

      if (!g_str_equal (gtk_label_get_text (self->values[metric]), text))
        gtk_label_set_text (self->values[metric], text);
    }
}

static void
on_measured (gpointer self, gpointer record, gpointer result, const GError *error)
{
  show_texts (self, result);
  g_strfreev (result);
}

static const MmJobKind measure_job = { measure_in_thread, on_measured,
                                       (GDestroyNotify) mm_record_free,
                                       (GDestroyNotify) g_strfreev };

static void
refresh (MmMetricsPanel *self)
{
  const MmRecord *record = mm_mines_session_get_record (self->session);

  mm_job_cancel (self->job);
  show_texts (self, NULL);

  if (record != NULL && (mm_mines_session_get_replay (self->session) != NULL ||
                         mm_board_is_finished (mm_mines_session_get_board (self->session))))
    mm_job_start (self->job, &measure_job, mm_record_copy (record));
}

static void
on_moved (MmMetricsPanel *self)
{
  if (mm_mines_session_get_replay (self->session) == NULL)
    refresh (self);
}

static void
mm_metrics_panel_dispose (GObject *object)
{
  MmMetricsPanel *self = MM_METRICS_PANEL (object);

  g_clear_object (&self->job);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (mm_metrics_panel_parent_class)->dispose (object);
}

static void
mm_metrics_panel_class_init (MmMetricsPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mm_metrics_panel_dispose;
}

static void
add_metric (MmMetricsPanel *self, MmMetric metric)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", mm_metric_get_title (metric), "xalign",
                                   0.0, "hexpand", TRUE, NULL);
  GtkWidget *value = gtk_label_new (NULL);

  gtk_widget_set_tooltip_text (row, mm_metric_get_meaning (metric));
  gtk_accessible_update_property (GTK_ACCESSIBLE (title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  mm_metric_get_meaning (metric), -1);
  gtk_widget_add_css_class (row, "term");
  gtk_widget_add_css_class (value, "value");
  gtk_box_append (GTK_BOX (row), title);
  gtk_box_append (GTK_BOX (row), value);
  gtk_box_append (GTK_BOX (self), row);
  self->values[metric] = GTK_LABEL (value);
}

static void
mm_metrics_panel_init (MmMetricsPanel *self)
{
  self->job = mm_job_new (self);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "mines-figures");
  for (MmMetric metric = 0; metric < MM_N_METRICS; metric++)
    add_metric (self, metric);
}

void
mm_metrics_panel_set_session (MmMetricsPanel *self, MmMinesSession *session)
{
  g_return_if_fail (self->session == NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "replaced", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  refresh (self);
}
