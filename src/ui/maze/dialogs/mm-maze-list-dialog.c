/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-list-dialog.h"

#include <glib/gi18n.h>

#include "mm-label-text.h"
#include "mm-maze-figure.h"
#include "mm-parsed-maze.h"

#define THUMBNAIL_SIZE 72

/* Larger mazes would be a grey square that takes long to draw. */
#define MAX_THUMBNAIL_BLOCKS (151 * 151)

struct _MmMazeListDialog
{
  MmDialog parent_instance;
};

G_DEFINE_FINAL_TYPE (MmMazeListDialog, mm_maze_list_dialog, MM_TYPE_DIALOG)

static guint chosen_signal;

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer grid)
{
  if (mm_maze_grid_get_size (grid) > MAX_THUMBNAIL_BLOCKS)
    return;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  mm_maze_figure_draw (&(MmMazeFigure){ .grid = grid }, cr,
                       (cairo_rectangle_t){ 0, 0, width, height });
}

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
create_label (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "max-width-chars", 24, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

static GtkWidget *
create_row (const MmParsedMaze *parsed)
{
  /* Translators: the size of a maze. */
  g_autofree char *size =
      g_strdup_printf (_("%d × %d blocks"), parsed->grid->rows, parsed->grid->columns);
  g_autofree char *name = mm_label_text_new (parsed->name, MM_LABEL_NAME_LENGTH);
  GtkWidget *thumbnail =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_SIZE, "content-height",
                    THUMBNAIL_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *labels = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *row = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (thumbnail), draw_thumbnail,
                                  mm_maze_grid_ref (parsed->grid),
                                  (GDestroyNotify) mm_maze_grid_unref);
  gtk_widget_set_valign (labels, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (labels), create_label (name, "heading"));
  gtk_box_append (GTK_BOX (labels), create_label (size, "dim-label"));
  gtk_box_append (GTK_BOX (box), thumbnail);
  gtk_box_append (GTK_BOX (box), labels);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, size, -1);
  return row;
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
