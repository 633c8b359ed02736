/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-panel.h"

#include "mm-metrics-panel.h"
#include "mm-row.h"

struct _MmMinesPanel
{
  GtkBox parent_instance;

  GtkLabel *kind;
  MmMetricsPanel *figures;
  GtkWidget *watch;
  GtkWidget *next_guess;
};

G_DEFINE_FINAL_TYPE (MmMinesPanel, mm_mines_panel, GTK_TYPE_BOX)

static void
on_replaced (MmMinesPanel *self, MmMinesSession *session)
{
  gboolean in_replay = mm_mines_session_get_replay (session) != NULL;
  MmGame *game = mm_mines_session_get_shown_game (session);
  gboolean no_guess = game != NULL && mm_game_get_setup (game)->rule == MM_RULE_NO_GUESS;
  g_autofree char *size =
      mm_board_size_describe (mm_board_get_size (mm_mines_session_get_board (session)));
  g_autofree char *kind =
      g_strjoin (" · ", size, no_guess ? mm_rule_get_title (MM_RULE_NO_GUESS) : NULL, NULL);

  gtk_label_set_text (self->kind, kind);
  gtk_widget_set_visible (self->watch, !in_replay);
  gtk_widget_set_visible (self->next_guess, in_replay);
}

static void
mm_mines_panel_class_init (MmMinesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MM_TYPE_METRICS_PANEL);
  g_type_ensure (MM_TYPE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, "/mm/mines/panels/mm-mines-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMinesPanel, kind);
  gtk_widget_class_bind_template_child (widget_class, MmMinesPanel, figures);
  gtk_widget_class_bind_template_child (widget_class, MmMinesPanel, watch);
  gtk_widget_class_bind_template_child (widget_class, MmMinesPanel, next_guess);
}

static void
mm_mines_panel_init (MmMinesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mm_mines_panel_new (MmMinesSession *session)
{
  MmMinesPanel *self = g_object_new (MM_TYPE_MINES_PANEL, NULL);

  mm_metrics_panel_set_session (self->figures, session);
  g_signal_connect_object (session, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);
  on_replaced (self, session);

  return GTK_WIDGET (self);
}
