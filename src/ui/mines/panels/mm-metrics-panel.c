/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-metrics-panel.h"

#include <glib/gi18n.h>

#include "mm-job.h"
#include "mm-metric-labels.h"
#include "mm-mines-progress.h"

#define N_COLUMNS 3

/* The first row of tiles shows the progress, and the others these. */
static const MmMetric metrics[] = {
  MM_METRIC_3BV,      MM_METRIC_SPEED,   MM_METRIC_EFFICIENCY,
  MM_METRIC_OPENINGS, MM_METRIC_ISLANDS, MM_METRIC_ZINI,
};

/* These follow. Those that a game can lack end their row, so that they leave no gap in it. */
static const MmRating ratings[] = {
  MM_RATING_IOE,  MM_RATING_THROUGHPUT, MM_RATING_CORRECTNESS,
  MM_RATING_PATH, MM_RATING_RQP,        MM_RATING_STNB,
};

struct _MmMetricsPanel
{
  GtkGrid parent_instance;

  GtkLabel *cleared;
  GtkLabel *cells_left;
  GtkLabel *clicks;
  GtkLabel *values[G_N_ELEMENTS (metrics)];
  GtkLabel *ratings[G_N_ELEMENTS (ratings)];
  MmScore score;
  gboolean score_is_stale;
  MmMinesSession *session;
  MmJob *job;
};

G_DEFINE_FINAL_TYPE (MmMetricsPanel, mm_metrics_panel, GTK_TYPE_GRID)

/* Shows @text in the tile of @value, or hides the tile for NULL. */
static void
show_value (GtkLabel *value, const char *text)
{
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (value)), text != NULL);
  if (text != NULL && !g_str_equal (gtk_label_get_text (value), text))
    gtk_label_set_text (value, text);
}

/* Returns the texts of the metrics that depend on the layout alone, by MmMetric from the first of
 * them. */
static gpointer
measure_in_thread (gpointer layout, MmProgress *progress, GError **error)
{
  MmLayoutMetrics measured = mm_metrics_measure (layout);
  char **texts = g_new0 (char *, MM_N_METRICS - MM_METRIC_OPENINGS + 1);

  texts[0] = g_strdup_printf ("%'d", measured.openings);
  texts[MM_METRIC_ISLANDS - MM_METRIC_OPENINGS] = g_strdup_printf ("%'d", measured.islands);
  texts[MM_METRIC_ZINI - MM_METRIC_OPENINGS] = g_strdup_printf ("%'d", mm_metrics_zini (layout));

  return texts;
}

static void
show_layout_metrics (MmMetricsPanel *self, char **texts)
{
  for (gsize i = 0; i < G_N_ELEMENTS (metrics); i++)
    if (metrics[i] >= MM_METRIC_OPENINGS)
      show_value (self->values[i], texts != NULL ? texts[metrics[i] - MM_METRIC_OPENINGS] : NULL);
}

static void
on_measured (gpointer self, gpointer layout, gpointer result, const GError *error)
{
  show_layout_metrics (self, result);
  g_strfreev (result);
}

static const MmJobKind measure_job = { measure_in_thread, on_measured,
                                       (GDestroyNotify) mm_layout_unref,
                                       (GDestroyNotify) g_strfreev };

/* During a game, 3BV would give away how the board lies. */
static gboolean
has_score (MmMetricsPanel *self)
{
  MmMinesMode mode = mm_mines_session_get_mode (self->session);

  return mode == MM_MINES_MODE_REPLAYING || mode == MM_MINES_MODE_FINISHED;
}

/* Returns the score at the moment that shows. Between two moves of a replay, only its time and the
 * pointer's travel are worked out again. */
static const MmScore *
get_score (MmMetricsPanel *self)
{
  const MmRecord *record = mm_mines_session_get_record (self->session);
  MmBoard *board = mm_mines_session_get_board (self->session);
  gint64 time_ms = mm_board_is_finished (board) ? mm_record_get_duration (record)
                                                : mm_mines_session_get_elapsed (self->session);
  guint n_moves;

  /* A replay begins with the covered board, just before its first move. */
  if (mm_board_get_state (board) == MM_BOARD_READY)
    time_ms = -1;

  n_moves = mm_record_count_moves_until (record, time_ms);
  if (self->score_is_stale || n_moves != mm_score_get_clicks (&self->score))
    self->score = mm_metrics_score_until (record, board, time_ms);
  else
    mm_score_advance (&self->score, record, time_ms);
  self->score_is_stale = FALSE;

  return &self->score;
}

static void
update_score (MmMetricsPanel *self)
{
  MmBoardSize size = mm_board_get_size (mm_mines_session_get_board (self->session));
  const MmScore *score = has_score (self) ? get_score (self) : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (metrics) && metrics[i] < MM_METRIC_OPENINGS; i++)
    {
      g_autofree char *text = score != NULL ? mm_metric_format (metrics[i], score) : NULL;

      show_value (self->values[i], text);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (ratings); i++)
    {
      g_autofree char *text = score != NULL ? mm_rating_format (ratings[i], score, size) : NULL;

      show_value (self->ratings[i], text);
    }
}

static void
update_progress (MmMetricsPanel *self)
{
  MmMinesProgress progress = mm_mines_get_progress (self->session);
  g_autofree char *cleared = g_strdup_printf (_("%.0f%%"), (double) progress.cleared_percent);
  g_autofree char *cells_left = g_strdup_printf ("%'d", progress.cells_left);
  g_autofree char *clicks = g_strdup_printf ("%'u", progress.clicks);

  show_value (self->cleared, cleared);
  show_value (self->cells_left, cells_left);
  show_value (self->clicks, mm_mines_session_get_record (self->session) != NULL ? clicks : NULL);
  update_score (self);
}

static void
update_metrics (MmMetricsPanel *self)
{
  self->score_is_stale = TRUE;
  mm_job_cancel (self->job);
  show_layout_metrics (self, NULL);
  if (has_score (self))
    mm_job_start (self->job, &measure_job,
                  mm_layout_ref (mm_mines_session_get_record (self->session)->layout));
}

static void
on_moved (MmMetricsPanel *self)
{
  if (mm_mines_session_get_replay (self->session) == NULL)
    update_metrics (self);
}

/* Counting the open cells of a large board is not worth doing for a hidden panel. */
static void
on_changed (MmMetricsPanel *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    update_progress (self);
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

/* Adds the tile at @index of the grid, and returns the label of its value. */
static GtkLabel *
add_tile (MmMetricsPanel *self, int index, const char *title, const char *meaning)
{
  GtkWidget *tile = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "tooltip-text", meaning, NULL);
  GtkWidget *value = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (value), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (caption), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  meaning, -1);
  gtk_widget_add_css_class (tile, "inset");
  gtk_widget_add_css_class (value, "figure");
  gtk_widget_add_css_class (caption, "detail");
  gtk_box_append (GTK_BOX (tile), value);
  gtk_box_append (GTK_BOX (tile), caption);
  gtk_grid_attach (GTK_GRID (self), tile, index % N_COLUMNS, index / N_COLUMNS, 1, 1);

  return GTK_LABEL (value);
}

static void
mm_metrics_panel_init (MmMetricsPanel *self)
{
  self->job = mm_job_new (self);
  gtk_widget_add_css_class (GTK_WIDGET (self), "mines-figures");
  g_object_set (self, "column-homogeneous", TRUE, "column-spacing", 6, "row-spacing", 6, NULL);

  self->cleared = add_tile (self, 0, C_("share of the board", "Cleared"),
                            _("The share of the safe cells that are open"));
  self->cells_left =
      add_tile (self, 1, _("Cells left"), _("The safe cells that are still covered"));
  self->clicks = add_tile (self, 2, mm_metric_get_title (MM_METRIC_CLICKS),
                           mm_metric_get_meaning (MM_METRIC_CLICKS));
  for (int i = 0; i < (int) G_N_ELEMENTS (metrics); i++)
    self->values[i] = add_tile (self, N_COLUMNS + i, mm_metric_get_title (metrics[i]),
                                mm_metric_get_meaning (metrics[i]));
  for (int i = 0; i < (int) G_N_ELEMENTS (ratings); i++)
    self->ratings[i] =
        add_tile (self, N_COLUMNS + (int) G_N_ELEMENTS (metrics) + i,
                  mm_rating_get_title (ratings[i]), mm_rating_get_meaning (ratings[i]));
}

void
mm_metrics_panel_set_session (MmMetricsPanel *self, MmMinesSession *session)
{
  g_return_if_fail (self->session == NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "replaced", G_CALLBACK (update_metrics), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (update_progress), NULL);
  update_metrics (self);
}
