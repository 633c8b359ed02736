/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-edit-panel.h"

#include "mm-row.h"

struct _MmMazeEditPanel
{
  GtkBox parent_instance;

  MmMazeSession *session;
  gboolean showing_size;

  GtkSpinButton *rows;
  GtkSpinButton *columns;
};

G_DEFINE_FINAL_TYPE (MmMazeEditPanel, mm_maze_edit_panel, GTK_TYPE_BOX)

static void
show_size (MmMazeEditPanel *self)
{
  const MmMazeGrid *grid = mm_maze_session_get_grid (self->session);

  self->showing_size = TRUE;
  gtk_spin_button_set_value (self->rows, grid->rows);
  gtk_spin_button_set_value (self->columns, grid->columns);
  self->showing_size = FALSE;
}

static void
apply_size (MmMazeEditPanel *self, void (*edit) (MmMazeEditor *editor, int rows, int columns))
{
  MmMazeEditor *editor = mm_maze_session_get_editor (self->session);

  if (editor != NULL && !self->showing_size)
    edit (editor, gtk_spin_button_get_value_as_int (self->rows),
          gtk_spin_button_get_value_as_int (self->columns));
}

static void
on_size_changed (MmMazeEditPanel *self)
{
  apply_size (self, mm_maze_editor_resize);
}

static void
on_blank_clicked (MmMazeEditPanel *self)
{
  apply_size (self, mm_maze_editor_blank);
}

static void
mm_maze_edit_panel_finalize (GObject *object)
{
  g_object_unref (MM_MAZE_EDIT_PANEL (object)->session);

  G_OBJECT_CLASS (mm_maze_edit_panel_parent_class)->finalize (object);
}

static void
mm_maze_edit_panel_class_init (MmMazeEditPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_maze_edit_panel_finalize;

  g_type_ensure (MM_TYPE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/mm/maze/panels/mm-maze-edit-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMazeEditPanel, rows);
  gtk_widget_class_bind_template_child (widget_class, MmMazeEditPanel, columns);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_blank_clicked);
}

static void
mm_maze_edit_panel_init (MmMazeEditPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_set_upper (gtk_spin_button_get_adjustment (self->rows), MM_MAZE_MAX_SIDE);
  gtk_adjustment_set_upper (gtk_spin_button_get_adjustment (self->columns), MM_MAZE_MAX_SIDE);
}

GtkWidget *
mm_maze_edit_panel_new (MmMazeSession *session)
{
  MmMazeEditPanel *self = g_object_new (MM_TYPE_MAZE_EDIT_PANEL, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "replaced", G_CALLBACK (show_size), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "edited", G_CALLBACK (show_size), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "history-full", G_CALLBACK (show_size), self,
                           G_CONNECT_SWAPPED);
  show_size (self);

  return GTK_WIDGET (self);
}
