/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-toolbar.h"

#include "mm-clock.h"

struct _MmMinesToolbar
{
  GtkBox parent_instance;

  GtkLabel *counter;
  GtkLabel *clock;
  GtkWidget *assisted;
  GtkWidget *hint_label;
  GtkWidget *pause_label;

  MmMinesSession *session;
  guint tick_source;
};

G_DEFINE_FINAL_TYPE (MmMinesToolbar, mm_mines_toolbar, GTK_TYPE_BOX)

static void
show_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

static void update_clock (MmMinesToolbar *self);

static void
on_tick (gpointer data)
{
  MmMinesToolbar *self = data;

  self->tick_source = 0;
  update_clock (self);
}

/* Wakes once a second, as the reading changes, and not at all while the clock stands. */
static void
update_clock (MmMinesToolbar *self)
{
  MmGame *game = mm_mines_session_get_shown_game (self->session);
  gint64 elapsed = mm_mines_session_get_elapsed (self->session);
  g_autofree char *text = mm_clock_format (elapsed);

  show_text (self->clock, text);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  if (game != NULL && mm_game_get_running (game))
    self->tick_source = g_timeout_add_once (1000 - elapsed % 1000, on_tick, self);
}

static void
on_changed (MmMinesToolbar *self)
{
  MmBoard *board = mm_mines_session_get_board (self->session);
  int mines = mm_board_get_size (board).mines;
  g_autofree char *count = g_strdup_printf ("%'d / %'d", mm_board_get_flag_count (board), mines);
  g_autofree char *widest = g_strdup_printf ("%'d / %'d", mines, mines);

  /* The clock must not shift as the count gains a digit. */
  gtk_label_set_width_chars (self->counter, (int) g_utf8_strlen (widest, -1) - 1);
  show_text (self->counter, count);
  update_clock (self);
  gtk_widget_set_visible (self->assisted, mm_mines_session_is_assisted (self->session));
}

static void
mm_mines_toolbar_dispose (GObject *object)
{
  MmMinesToolbar *self = MM_MINES_TOOLBAR (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_object (&self->session);
  gtk_widget_dispose_template (GTK_WIDGET (self), MM_TYPE_MINES_TOOLBAR);

  G_OBJECT_CLASS (mm_mines_toolbar_parent_class)->dispose (object);
}

static void
mm_mines_toolbar_class_init (MmMinesToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_mines_toolbar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/mm/mines/panels/mm-mines-toolbar.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMinesToolbar, counter);
  gtk_widget_class_bind_template_child (widget_class, MmMinesToolbar, clock);
  gtk_widget_class_bind_template_child (widget_class, MmMinesToolbar, assisted);
  gtk_widget_class_bind_template_child (widget_class, MmMinesToolbar, hint_label);
  gtk_widget_class_bind_template_child (widget_class, MmMinesToolbar, pause_label);
}

static void
mm_mines_toolbar_init (MmMinesToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Right to left, "0 / 10" would read as ten flags on no mines. */
  gtk_widget_set_direction (GTK_WIDGET (self->counter), GTK_TEXT_DIR_LTR);
}

void
mm_mines_toolbar_set_session (MmMinesToolbar *self, MmMinesSession *session)
{
  g_return_if_fail (self->session == NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

void
mm_mines_toolbar_set_narrow (MmMinesToolbar *self, gboolean narrow)
{
  gtk_widget_set_visible (self->hint_label, !narrow);
  gtk_widget_set_visible (self->pause_label, !narrow);
}
