/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-check-panel.h"

#include <string.h>

#include "mm-maze-answer.h"
#include "mm-parsed-maze.h"
#include "mm-text-scrollbar.h"

/* A text view takes seconds to lay out one line much longer than this. */
#define LONGEST_SHOWN 50000

struct _MmMazeCheckPanel
{
  GtkBox parent_instance;

  MmMazeSession *session;
  MmMazeHints *guide;
  MmStatusBar *bar;

  GtkBox *path_box;
  GtkScrolledWindow *scroller;
  GtkTextBuffer *buffer;
  GtkWidget *check_button;
};

G_DEFINE_FINAL_TYPE (MmMazeCheckPanel, mm_maze_check_panel, GTK_TYPE_BOX)

static void
check_text (MmMazeCheckPanel *self, const char *text)
{
  const char *missing = mm_maze_describe_missing_ends (mm_maze_session_get_grid (self->session));
  g_autoptr (GError) error = NULL;
  g_autoptr (MmMazeAnswer) answer =
      mm_maze_answer_read (text, mm_maze_session_get_grid (self->session), &error);

  if (answer != NULL && missing == NULL)
    {
      mm_maze_hints_check (self->guide, answer);
      return;
    }

  if (mm_maze_hints_is_checking (self->guide))
    mm_maze_session_restart (self->session);
  mm_maze_hints_stop (self->guide);
  mm_status_bar_say (self->bar, MM_STATUS_BAR_ERROR, answer == NULL ? error->message : missing);
}

static void
on_check_clicked (MmMazeCheckPanel *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  check_text (self, text);
}

static void
on_text_changed (MmMazeCheckPanel *self)
{
  gtk_widget_set_sensitive (self->check_button, gtk_text_buffer_get_char_count (self->buffer) > 0);
}

static void
mm_maze_check_panel_finalize (GObject *object)
{
  MmMazeCheckPanel *self = MM_MAZE_CHECK_PANEL (object);

  g_object_unref (self->guide);
  g_object_unref (self->session);

  G_OBJECT_CLASS (mm_maze_check_panel_parent_class)->finalize (object);
}

static void
mm_maze_check_panel_class_init (MmMazeCheckPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_maze_check_panel_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/mm/maze/panels/mm-maze-check-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMazeCheckPanel, path_box);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCheckPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCheckPanel, buffer);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCheckPanel, check_button);
  gtk_widget_class_bind_template_callback (widget_class, on_check_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
}

static void
mm_maze_check_panel_init (MmMazeCheckPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_append (self->path_box,
                  mm_text_scrollbar_new (gtk_scrolled_window_get_vadjustment (self->scroller)));
}

GtkWidget *
mm_maze_check_panel_new (MmMazeSession *session, MmMazeHints *guide, MmStatusBar *bar)
{
  MmMazeCheckPanel *self = g_object_new (MM_TYPE_MAZE_CHECK_PANEL, NULL);

  self->session = g_object_ref (session);
  self->guide = g_object_ref (guide);
  self->bar = bar;

  return GTK_WIDGET (self);
}

void
mm_maze_check_panel_check (MmMazeCheckPanel *self, const char *text)
{
  gtk_text_buffer_set_text (self->buffer, strlen (text) <= LONGEST_SHOWN ? text : "", -1);
  check_text (self, text);
}
