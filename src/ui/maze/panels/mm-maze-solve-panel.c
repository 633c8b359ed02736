/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-solve-panel.h"

#include <glib/gi18n.h>

#include "mm-maze-image.h"
#include "mm-maze-inspector.h"
#include "mm-maze-method-list.h"
#include "mm-maze-order-button.h"
#include "mm-row.h"
#include "mm-settings.h"
#include "mm-topology.h"
#include "mm-wrap-box.h"

struct _MmMazeSolvePanel
{
  GtkBox parent_instance;

  MmMazeSession *session;

  GtkWidget *order_row;
  GtkWidget *show_search;
  GtkWidget *step_through;
  MmMazeInspector *inspector;
  MmWrapBox *legend;
  GtkWidget *values;
  GtkWidget *distances;
  GtkWidget *trail;
  GtkWidget *fog;
  GtkWidget *thin_walls;
};

G_DEFINE_FINAL_TYPE (MmMazeSolvePanel, mm_maze_solve_panel, GTK_TYPE_BOX)

static void
update_order_row (MmMazeSolvePanel *self)
{
  gtk_widget_set_visible (self->order_row, mm_maze_session_get_method (self->session)->uses_order &&
                                               mm_topology_count_ports (mm_maze_session_get_grid (
                                                   self->session)) == MM_N_DIRECTIONS);
}

static void
show_step (MmMazeSolvePanel *self)
{
  const MmMazeDemo *demo = mm_maze_session_get_demo (self->session);
  MmMazeSearch *search = demo != NULL ? demo->search : NULL;

  gtk_widget_set_visible (self->step_through, search == NULL);

  if (search != NULL && mm_maze_search_get_method (search) != &mm_maze_method_depth_first)
    search = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->inspector), search != NULL);
  if (search != NULL)
    mm_maze_inspector_show (self->inspector, mm_maze_session_get_maze (self->session), search);
}

/* Walls can be thin only in a maze of rooms, and only while the values do not show. */
static void
update_thin_walls (MmMazeSolvePanel *self)
{
  gtk_widget_set_sensitive (self->values, mm_maze_session_get_grid (self->session)->tiling == NULL);
  gtk_widget_set_sensitive (
      self->thin_walls,
      mm_maze_is_lattice (mm_maze_walk_get_maze (mm_maze_session_get_walk (self->session))) &&
          !g_settings_get_boolean (mm_settings_get (), "maze-show-values"));
}

static void
add_legend_entry (MmMazeSolvePanel *self, MmMazeImageSymbol symbol, const char *text)
{
  GtkWidget *entry = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, "detail");
  gtk_box_append (GTK_BOX (entry), mm_maze_image_new_for_symbol (symbol, 18));
  gtk_box_append (GTK_BOX (entry), label);
  mm_wrap_box_append (self->legend, entry);
}

static void
mm_maze_solve_panel_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MM_TYPE_MAZE_SOLVE_PANEL);
  g_clear_object (&MM_MAZE_SOLVE_PANEL (object)->session);

  G_OBJECT_CLASS (mm_maze_solve_panel_parent_class)->dispose (object);
}

static void
mm_maze_solve_panel_class_init (MmMazeSolvePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_maze_solve_panel_dispose;

  g_type_ensure (MM_TYPE_ROW);
  g_type_ensure (MM_TYPE_MAZE_INSPECTOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/mm/maze/panels/mm-maze-solve-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, order_row);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, show_search);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, step_through);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, inspector);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, legend);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, values);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, distances);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, trail);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, fog);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, thin_walls);
}

static void
watch (MmMazeSolvePanel *self,
       gpointer source,
       const char *signal,
       void (*handler) (MmMazeSolvePanel *self))
{
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

static void
mm_maze_solve_panel_init (MmMazeSolvePanel *self)
{
  GSettings *settings = mm_settings_get ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->order_row, "control", mm_maze_order_button_new (), NULL);

  add_legend_entry (self, MM_MAZE_IMAGE_VISITED, C_("cells", "Visited"));
  /* Translators: in a legend, the cells that a search has found but not yet visited. */
  add_legend_entry (self, MM_MAZE_IMAGE_WAITING, C_("cells", "Waiting"));
  /* Translators: in a legend, the cell that a search is at. */
  add_legend_entry (self, MM_MAZE_IMAGE_CURRENT, C_("cell", "Current"));

  g_settings_bind (settings, "maze-show-search", self->show_search, "active", 0);
  g_settings_bind (settings, "maze-show-values", self->values, "active",
                   G_SETTINGS_BIND_NO_SENSITIVITY);
  g_settings_bind (settings, "maze-trail", self->trail, "active", 0);
  g_settings_bind (settings, "maze-fog", self->fog, "active", 0);
}

GtkWidget *
mm_maze_solve_panel_new (MmMazeSession *session)
{
  MmMazeSolvePanel *self = g_object_new (MM_TYPE_MAZE_SOLVE_PANEL, NULL);
  GBindingFlags both_ways = G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL;

  self->session = g_object_ref (session);
  gtk_box_prepend (GTK_BOX (self), mm_maze_method_list_new (session));

  g_object_bind_property (session, "show-distances", self->distances, "active", both_ways);
  g_object_bind_property (session, "thin-walls", self->thin_walls, "active", both_ways);
  watch (self, session, "stepped", show_step);
  watch (self, session, "replaced", update_thin_walls);
  watch (self, session, "replaced", update_order_row);
  watch (self, mm_settings_get (), "changed::maze-show-values", update_thin_walls);
  watch (self, mm_settings_get (), "changed::maze-method", update_order_row);
  update_order_row (self);
  show_step (self);
  update_thin_walls (self);

  return GTK_WIDGET (self);
}
