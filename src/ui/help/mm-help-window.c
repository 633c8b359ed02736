/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-help-window.h"

#include <glib/gi18n.h>

#include "mm-style.h"

/* Room round a picture for a hint's ring. */
#define PICTURE_MARGIN 4

struct _MmHelpWindow
{
  MmDialog parent_instance;

  GtkListBox *topics;
  const MmHelpGuide *guide;
};

G_DEFINE_FINAL_TYPE (MmHelpWindow, mm_help_window, MM_TYPE_DIALOG)

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer picture)
{
  MmHelpWindow *self = MM_HELP_WINDOW (gtk_widget_get_root (GTK_WIDGET (area)));

  cairo_translate (cr, PICTURE_MARGIN, PICTURE_MARGIN);
  self->guide->draw (cr, mm_style_get_theme (GTK_WIDGET (area)), picture);
}

static GtkWidget *
create_picture (const MmHelpTopic *topic)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_widget_add_css_class (area, "picture");
  gtk_widget_set_size_request (area, MM_HELP_PICTURE_WIDTH + 2 * PICTURE_MARGIN,
                               MM_HELP_PICTURE_HEIGHT + 2 * PICTURE_MARGIN);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_picture, (gpointer) topic->picture,
                                  NULL);
  return area;
}

static GtkWidget *
create_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);
}

/* A row takes the focus, so that the keyboard scrolls the window and a screen reader reads it. */
static void
add_topic (MmHelpWindow *self, const MmHelpTopic *topic)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, NULL);
  GtkGrid *columns = g_object_new (GTK_TYPE_GRID, "column-spacing", 16, NULL);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *title = create_label (_(topic->title));

  gtk_widget_add_css_class (title, "heading");
  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (words), title);
  gtk_box_append (GTK_BOX (words), create_label (_(topic->text)));
  if (topic->picture != NULL)
    gtk_grid_attach (columns, create_picture (topic), 0, 0, 1, 1);
  gtk_grid_attach (columns, words, 1, 0, 1, 1);

  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), GTK_WIDGET (columns));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _(topic->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _(topic->text), -1);
  gtk_list_box_append (self->topics, row);
}

static void
mm_help_window_class_init (MmHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/mm/help/mm-help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MmHelpWindow, topics);
}

static void
mm_help_window_init (MmHelpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MmDialog *
mm_help_window_new (const MmHelpGuide *guide)
{
  MmHelpWindow *self = g_object_new (MM_TYPE_HELP_WINDOW, NULL);

  self->guide = guide;
  for (gsize i = 0; i < self->guide->n_topics; i++)
    add_topic (self, &self->guide->topics[i]);

  return MM_DIALOG (self);
}
