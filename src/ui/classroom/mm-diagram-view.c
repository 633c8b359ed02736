/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-diagram-view.h"

#include <glib/gi18n.h>

#include "mm-maze-palette.h"
#include "mm-style.h"

#define MAX_CELL 56
#define MAX_SPOKEN_CELLS 256

struct _MmDiagramView
{
  GtkDrawingArea parent_instance;

  MmGridDiagram *diagram;
};

static guint cell_clicked_signal;

G_DEFINE_FINAL_TYPE (MmDiagramView, mm_diagram_view, GTK_TYPE_DRAWING_AREA)

static cairo_rectangle_t
get_area (MmDiagramView *self)
{
  return (cairo_rectangle_t){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                              gtk_widget_get_height (GTK_WIDGET (self)) };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MmDiagramView *self = MM_DIAGRAM_VIEW (area);
  MmTheme theme = mm_style_get_theme (GTK_WIDGET (self));

  mm_color_set_source (cr, mm_maze_palette_get (theme)->text, 0.7);
  if (self->diagram != NULL)
    mm_grid_diagram_draw (self->diagram, cr, get_area (self), MAX_CELL, theme);
}

static void
on_released (MmDiagramView *self, int n_presses, double x, double y)
{
  MmMazeCell cell;

  if (self->diagram == NULL)
    return;

  cell = mm_grid_diagram_pick (self->diagram, get_area (self), MAX_CELL, x, y);
  if (mm_grid_diagram_get (self->diagram, cell) != '\0')
    g_signal_emit (self, cell_clicked_signal, 0, cell.row, cell.column);
}

static void
mm_diagram_view_finalize (GObject *object)
{
  g_clear_pointer (&MM_DIAGRAM_VIEW (object)->diagram, mm_grid_diagram_free);

  G_OBJECT_CLASS (mm_diagram_view_parent_class)->finalize (object);
}

static void
mm_diagram_view_class_init (MmDiagramViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_diagram_view_finalize;

  cell_clicked_signal = g_signal_new ("cell-clicked", MM_TYPE_DIAGRAM_VIEW, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mm_diagram_view_init (MmDiagramView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _("The program’s grid"), -1);
}

void
mm_diagram_view_take (MmDiagramView *self, MmGridDiagram *diagram)
{
  g_autofree char *description = NULL;

  g_clear_pointer (&self->diagram, mm_grid_diagram_free);
  self->diagram = diagram;
  if (diagram != NULL && mm_grid_diagram_get_size (diagram) <= MAX_SPOKEN_CELLS)
    {
      g_auto (GStrv) rows = mm_grid_diagram_get_rows (diagram);

      description = g_strjoinv (", ", rows);
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description != NULL ? description : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
