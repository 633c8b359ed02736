/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-check-panel.h"

#include <string.h>

#include "mm-layout-util.h"
#include "mm-locale.h"
#include "mm-mirroring.h"
#include "mm-text-scrollbar.h"

/* A text view takes seconds to lay out one line much longer than this. */
#define LONGEST_SHOWN 50000

struct _MmMazeCheckPanel
{
  GtkBox parent_instance;

  MmSolutionPlayer *player; /* owned by the page */

  GtkBox *path_box;
  GtkScrolledWindow *scroller;
  GtkTextBuffer *buffer;
  GtkWidget *check_button;
};

G_DEFINE_FINAL_TYPE (MmMazeCheckPanel, mm_maze_check_panel, GTK_TYPE_BOX)

static void
on_check_clicked (MmMazeCheckPanel *self)
{
  g_autofree char *text = NULL;
  g_autoptr (GString) path = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  path = g_string_new (text);
  g_string_replace (path, MM_LEFT_TO_RIGHT_MARK, "", 0);
  mm_solution_player_check (self->player, path->str);
}

static void
on_text_changed (MmMazeCheckPanel *self)
{
  gtk_widget_set_sensitive (self->check_button, gtk_text_buffer_get_char_count (self->buffer) > 0);
}

static void
mm_maze_check_panel_class_init (MmMazeCheckPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
  mm_widget_keep_left_to_right (GTK_WIDGET (self->path_box));
  mm_mirroring_exempt_lines (self->buffer);
}

GtkWidget *
mm_maze_check_panel_new (MmSolutionPlayer *player)
{
  MmMazeCheckPanel *self = g_object_new (MM_TYPE_MAZE_CHECK_PANEL, NULL);

  self->player = player;

  return GTK_WIDGET (self);
}

void
mm_maze_check_panel_check (MmMazeCheckPanel *self, const char *text)
{
  gtk_text_buffer_set_text (self->buffer, strlen (text) <= LONGEST_SHOWN ? text : "", -1);
  mm_solution_player_check (self->player, text);
}
