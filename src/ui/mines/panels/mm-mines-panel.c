/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-panel.h"

#include "mm-board-image.h"
#include "mm-history-summary.h"
#include "mm-metrics-panel.h"
#include "mm-ranking.h"
#include "mm-row.h"
#include "mm-time-chart.h"

#define MAX_RECENT_TIMES 20
#define LEGEND_ICON_SIZE 28

struct _MmMinesPanel
{
  GtkBox parent_instance;

  GtkGrid *legend;
  GtkWidget *autoplay;
  MmMetricsPanel *metrics;
  GtkWidget *watch;
  GtkWidget *review;
  GtkWidget *recent;
  GtkLabel *best;
  MmTimeChart *chart;
  GtkWidget *no_times;

  MmMinesSession *session;
};

G_DEFINE_FINAL_TYPE (MmMinesPanel, mm_mines_panel, GTK_TYPE_BOX)

static void
update_times (MmMinesPanel *self)
{
  const MmGameSetup *setup = mm_game_get_setup (mm_mines_session_get_game (self->session));
  const GArray *entries = mm_history_get_entries (mm_mines_session_get_history (self->session));
  MmHistoryEntry like = { .kind = MM_HISTORY_MINES, .size = setup->size, .rule = setup->rule };
  g_autoptr (GArray) times = mm_history_list_times (entries, &like);
  g_autofree char *best = mm_ranking_describe_best (entries, &like);

  gtk_widget_set_visible (GTK_WIDGET (self->best), times->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), times->len > 0);
  gtk_widget_set_visible (self->no_times, times->len == 0);
  gtk_label_set_text (self->best, best);

  if (times->len > MAX_RECENT_TIMES)
    g_array_remove_range (times, 0, times->len - MAX_RECENT_TIMES);
  mm_time_chart_set_times (self->chart, times);
}

static void
on_changed (MmMinesPanel *self)
{
  MmMinesMode mode = mm_mines_session_get_mode (self->session);
  gboolean shows_game = mm_mines_session_get_shown_game (self->session) != NULL;

  gtk_widget_set_visible (self->autoplay, shows_game);
  gtk_widget_set_visible (self->recent, shows_game);
  gtk_widget_set_visible (self->watch, mode == MM_MINES_MODE_FINISHED);
  gtk_widget_set_visible (self->review, mode == MM_MINES_MODE_REPLAYING);
}

static void
mm_mines_panel_dispose (GObject *object)
{
  g_clear_object (&MM_MINES_PANEL (object)->session);
  gtk_widget_dispose_template (GTK_WIDGET (object), MM_TYPE_MINES_PANEL);

  G_OBJECT_CLASS (mm_mines_panel_parent_class)->dispose (object);
}

static void
mm_mines_panel_class_init (MmMinesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_mines_panel_dispose;

  g_type_ensure (MM_TYPE_METRICS_PANEL);
  g_type_ensure (MM_TYPE_ROW);
  g_type_ensure (MM_TYPE_TIME_CHART);
  gtk_widget_class_set_template_from_resource (widget_class, "/mm/mines/panels/mm-mines-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMinesPanel, legend);
  gtk_widget_class_bind_template_child (widget_class, MmMinesPanel, autoplay);
  gtk_widget_class_bind_template_child (widget_class, MmMinesPanel, metrics);
  gtk_widget_class_bind_template_child (widget_class, MmMinesPanel, watch);
  gtk_widget_class_bind_template_child (widget_class, MmMinesPanel, review);
  gtk_widget_class_bind_template_child (widget_class, MmMinesPanel, recent);
  gtk_widget_class_bind_template_child (widget_class, MmMinesPanel, best);
  gtk_widget_class_bind_template_child (widget_class, MmMinesPanel, chart);
  gtk_widget_class_bind_template_child (widget_class, MmMinesPanel, no_times);
}

static void
mm_mines_panel_init (MmMinesPanel *self)
{
  static const int percentages[] = { 0, 10, 50, 90, 100 };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < (int) G_N_ELEMENTS (percentages); i++)
    gtk_grid_attach (
        self->legend,
        mm_board_image_new_for_sprite (MM_SPRITE_ODDS + percentages[i], LEGEND_ICON_SIZE), i, 0, 1,
        1);
}

GtkWidget *
mm_mines_panel_new (MmMinesSession *session)
{
  MmMinesPanel *self = g_object_new (MM_TYPE_MINES_PANEL, NULL);

  self->session = g_object_ref (session);
  mm_metrics_panel_set_session (self->metrics, session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "replaced", G_CALLBACK (update_times), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mm_mines_session_get_history (session), "changed",
                           G_CALLBACK (update_times), self, G_CONNECT_SWAPPED);
  on_changed (self);
  update_times (self);

  return GTK_WIDGET (self);
}
