/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-toolbar.h"

#include "mm-clock.h"

struct _MmMazeToolbar
{
  GtkBox parent_instance;

  MmMazeSession *session;
  guint tick;

  GtkWidget *playing;
  GtkWidget *editing;
  GtkLabel *moves;
  GtkLabel *clock;
  GtkWidget *assisted;
  GtkWidget *hint_label;
  GtkWidget *solve_label;
  GtkWidget *pause_label;
};

G_DEFINE_FINAL_TYPE (MmMazeToolbar, mm_maze_toolbar, GTK_TYPE_BOX)

static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

static void on_tick (gpointer data);

static void
update (MmMazeToolbar *self)
{
  MmMazeWalk *walk = mm_maze_session_get_walk (self->session);
  gboolean editing = mm_maze_session_get_editor (self->session) != NULL;
  gint64 elapsed = mm_maze_session_get_elapsed (self->session);
  g_autofree char *moves = g_strdup_printf ("%'u", mm_maze_walk_get_moves (walk));
  g_autofree char *time = mm_clock_format (elapsed);

  gtk_widget_set_visible (self->playing, !editing);
  gtk_widget_set_visible (self->editing, editing);
  gtk_widget_set_visible (self->assisted, mm_maze_walk_is_assisted (walk));
  set_text (self->moves, moves);
  set_text (self->clock, time);

  g_clear_handle_id (&self->tick, g_source_remove);
  if (mm_maze_walk_is_running (walk))
    self->tick = g_timeout_add_once ((guint) (1000 - elapsed % 1000), on_tick, self);
}

static void
on_tick (gpointer data)
{
  MmMazeToolbar *self = data;

  self->tick = 0;
  update (self);
}

static void
mm_maze_toolbar_dispose (GObject *object)
{
  MmMazeToolbar *self = MM_MAZE_TOOLBAR (object);

  g_clear_handle_id (&self->tick, g_source_remove);
  g_clear_object (&self->session);
  gtk_widget_dispose_template (GTK_WIDGET (self), MM_TYPE_MAZE_TOOLBAR);

  G_OBJECT_CLASS (mm_maze_toolbar_parent_class)->dispose (object);
}

static void
mm_maze_toolbar_class_init (MmMazeToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_maze_toolbar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/mm/maze/panels/mm-maze-toolbar.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, playing);
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, editing);
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, moves);
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, clock);
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, assisted);
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, hint_label);
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, solve_label);
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, pause_label);
}

static void
mm_maze_toolbar_init (MmMazeToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mm_maze_toolbar_new (MmMazeSession *session, GtkWidget *page)
{
  MmMazeToolbar *self = g_object_new (MM_TYPE_MAZE_TOOLBAR, NULL);
  GBindingFlags flags = G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN;

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_object_bind_property (page, "narrow", self->hint_label, "visible", flags);
  g_object_bind_property (page, "narrow", self->solve_label, "visible", flags);
  g_object_bind_property (page, "narrow", self->pause_label, "visible", flags);

  return GTK_WIDGET (self);
}
