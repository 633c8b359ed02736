/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-list-dialog.h"

#include <glib/gi18n.h>

#include "mm-card.h"
#include "mm-label-text.h"
#include "mm-maze-image.h"
#include "mm-maze-size.h"
#include "mm-parsed-maze.h"

#define THUMBNAIL_SIZE 72

struct _MmMazeListDialog
{
  MmDialog parent_instance;
};

G_DEFINE_FINAL_TYPE (MmMazeListDialog, mm_maze_list_dialog, MM_TYPE_DIALOG)

static guint chosen_signal;

static void
on_row_clicked (MmMazeListDialog *self, GtkWidget *row)
{
  g_autoptr (MmMazeListDialog) alive = g_object_ref (self);
  guint index = 0;

  while ((row = gtk_widget_get_prev_sibling (row)) != NULL)
    index++;

  g_signal_emit (alive, chosen_signal, 0, index);
  gtk_window_close (GTK_WINDOW (alive));
}

static GtkWidget *
create_row (const MmParsedMaze *parsed)
{
  g_autofree char *size = mm_maze_size_describe_grid (parsed->grid, FALSE);
  g_autofree char *name = mm_label_text_new (parsed->name, MM_LABEL_NAME_LENGTH);
  GtkWidget *thumbnail = mm_maze_image_new (parsed->grid, FALSE, THUMBNAIL_SIZE, THUMBNAIL_SIZE);

  return GTK_WIDGET (mm_card_new (name, size, thumbnail, NULL));
}

static void
mm_maze_list_dialog_class_init (MmMazeListDialogClass *klass)
{
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
mm_maze_list_dialog_init (MmMazeListDialog *self)
{
  gtk_window_set_title (GTK_WINDOW (self), _("Choose a Maze"));
}

MmMazeListDialog *
mm_maze_list_dialog_new (const GPtrArray *mazes)
{
  GtkWidget *rows = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  6, "margin-top", 12, "margin-bottom", 12, "margin-start", 12,
                                  "margin-end", 12, NULL);
  MmMazeListDialog *self =
      g_object_new (MM_TYPE_MAZE_LIST_DIALOG, "default-width", 320, "content", rows, NULL);

  gtk_widget_add_css_class (rows, "maze-list");
  for (guint i = 0; i < mazes->len; i++)
    {
      GtkWidget *row = create_row (mazes->pdata[i]);

      g_signal_connect_object (row, "clicked", G_CALLBACK (on_row_clicked), self,
                               G_CONNECT_SWAPPED);
      gtk_box_append (GTK_BOX (rows), row);
    }

  gtk_window_set_focus (GTK_WINDOW (self), gtk_widget_get_first_child (rows));
  return self;
}
