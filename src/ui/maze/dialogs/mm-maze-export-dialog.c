/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-export-dialog.h"

#include <glib/gi18n.h>

#include "mm-maze-export.h"
#include "mm-row.h"

struct _MmMazeExportDialog
{
  MmDialog parent_instance;

  GtkDropDown *kind;
  GtkSwitch *solution;
};

G_DEFINE_FINAL_TYPE (MmMazeExportDialog, mm_maze_export_dialog, MM_TYPE_DIALOG)

static guint print_signal;

static void
on_print_clicked (MmMazeExportDialog *self)
{
  g_signal_emit (self, print_signal, 0);
  gtk_window_close (GTK_WINDOW (self));
}

static void
mm_maze_export_dialog_class_init (MmMazeExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  print_signal = g_signal_new ("print", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  g_type_ensure (MM_TYPE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/mm/maze/dialogs/mm-maze-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMazeExportDialog, kind);
  gtk_widget_class_bind_template_child (widget_class, MmMazeExportDialog, solution);
  gtk_widget_class_bind_template_callback (widget_class, on_print_clicked);
}

static void
mm_maze_export_dialog_init (MmMazeExportDialog *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));

  for (gsize i = 0; mm_maze_exports[i] != NULL; i++)
    gtk_string_list_append (names, _(mm_maze_exports[i]->name));
  gtk_drop_down_set_model (self->kind, G_LIST_MODEL (names));
}

MmMazeExportDialog *
mm_maze_export_dialog_new (void)
{
  return g_object_new (MM_TYPE_MAZE_EXPORT_DIALOG, NULL);
}

guint
mm_maze_export_dialog_get_kind (MmMazeExportDialog *self)
{
  return gtk_drop_down_get_selected (self->kind);
}

gboolean
mm_maze_export_dialog_get_with_solution (MmMazeExportDialog *self)
{
  return gtk_switch_get_active (self->solution);
}
