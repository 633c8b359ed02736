/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-toolbar.h"

#include <glib/gi18n.h>

#include "mm-clock.h"
#include "mm-day.h"
#include "mm-figure.h"
#include "mm-label-text.h"
#include "mm-maze-size.h"
#include "mm-status-row.h"

struct _MmMazeToolbar
{
  GtkBox parent_instance;

  MmMazeSession *session;
  guint tick;

  MmStatusRow *row;
  MmFigure *moves;
  MmFigure *clock;
  GtkWidget *hint;
  GtkWidget *solve;
  GtkWidget *pause;
  GtkWidget *undo;
  GtkWidget *redo;
  GtkWidget *done;
};

G_DEFINE_FINAL_TYPE (MmMazeToolbar, mm_maze_toolbar, GTK_TYPE_BOX)

static void
show_title (MmMazeToolbar *self, MmMazeWalk *walk, gboolean editing)
{
  const MmMazeGrid *grid = mm_maze_session_get_grid (self->session);

  MmDay day = mm_maze_session_get_day (self->session);
  const char *name = day != 0 ? _("Daily Maze") : mm_maze_session_get_name (self->session);
  g_autofree char *title = mm_label_text_new (name != NULL       ? name
                                              : mm_maze_size_get_title (grid) ?: _("Custom Maze"),
                                              MM_LABEL_NAME_LENGTH);
  g_autofree char *size =
      mm_maze_size_describe_grid (grid, !editing && mm_maze_walk_get_by_rooms (walk));
  g_autofree char *date = day != 0 ? mm_day_format (day, mm_day_get_short_format ()) : NULL;
  g_autofree char *subtitle =
      g_strjoin (" · ", date != NULL ? date : size,
                 !editing && mm_maze_walk_is_assisted (walk) ? _("assisted") : NULL, NULL);

  mm_status_row_set_title (self->row, title, subtitle);
}

static void
show_controls (MmMazeToolbar *self, gboolean editing)
{
  gpointer for_playing[] = { self->moves, self->clock, self->hint, self->solve, self->pause };
  gpointer for_editing[] = { self->undo, self->redo, self->done };

  for (gsize i = 0; i < G_N_ELEMENTS (for_playing); i++)
    gtk_widget_set_visible (for_playing[i], !editing);
  for (gsize i = 0; i < G_N_ELEMENTS (for_editing); i++)
    gtk_widget_set_visible (for_editing[i], editing);
}

static void on_tick (gpointer data);

static void
update (MmMazeToolbar *self)
{
  MmMazeWalk *walk = mm_maze_session_get_walk (self->session);
  gboolean editing = mm_maze_session_get_mode (self->session) == MM_MAZE_MODE_EDITING;
  gint64 elapsed = mm_maze_session_get_elapsed (self->session);
  guint count = mm_maze_walk_get_moves (walk);
  g_autofree char *moves = g_strdup_printf ("%'u", count);
  g_autofree char *time = mm_clock_format (elapsed);

  show_title (self, walk, editing);
  show_controls (self, editing);
  /* Translators: the unit after the number of moves made in a maze. */
  mm_figure_set (self->moves, moves, ngettext ("move", "moves", count));
  mm_figure_set (self->clock, time, NULL);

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
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, row);
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, moves);
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, clock);
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, hint);
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, solve);
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, pause);
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, undo);
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, redo);
  gtk_widget_class_bind_template_child (widget_class, MmMazeToolbar, done);
}

static void
mm_maze_toolbar_init (MmMazeToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mm_maze_toolbar_new (MmMazeSession *session)
{
  MmMazeToolbar *self = g_object_new (MM_TYPE_MAZE_TOOLBAR, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  show_controls (self, FALSE);

  return GTK_WIDGET (self);
}
