/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-solve-panel.h"

#include <glib/gi18n.h>

#include "mm-maze-method-list.h"
#include "mm-maze-inspector.h"
#include "mm-maze-order-button.h"
#include "mm-row.h"
#include "mm-settings.h"

struct _MmMazeSolvePanel
{
  GtkBox parent_instance;

  MmMazeSession *session;

  GtkDropDown *method;
  GtkLabel *description;
  GtkWidget *order_row;
  GtkWidget *show_search;
  GtkWidget *step_through;
  MmMazeInspector *inspector;
  GtkWidget *key;
  GtkWidget *values;
  GtkWidget *distances;
  GtkWidget *trail;
  GtkWidget *fog;
  GtkWidget *thin_walls;
  GtkWidget *thin_walls_row;
  MmMazeMethodList *comparison;
};

G_DEFINE_FINAL_TYPE (MmMazeSolvePanel, mm_maze_solve_panel, GTK_TYPE_BOX)

static void
show_method (MmMazeSolvePanel *self)
{
  const MmMazeMethod *method = mm_maze_session_get_method (self->session);

  for (guint i = 0; i < MM_MAZE_N_METHODS; i++)
    if (mm_maze_methods[i] == method)
      gtk_drop_down_set_selected (self->method, i);

  gtk_label_set_text (self->description, _(method->description));
  gtk_widget_set_visible (self->order_row, method->uses_order);
}

static void
on_method_selected (MmMazeSolvePanel *self)
{
  guint selected = gtk_drop_down_get_selected (self->method);

  if (selected < MM_MAZE_N_METHODS &&
      mm_maze_methods[selected] != mm_maze_session_get_method (self->session))
    g_settings_set_string (mm_settings_get (), "maze-method", mm_maze_methods[selected]->id);
}

static void
show_step (MmMazeSolvePanel *self)
{
  const MmMazeDemo *demo = mm_maze_session_get_demo (self->session);
  MmMazeSearch *search = demo != NULL ? demo->search : NULL;

  gtk_widget_set_visible (self->step_through, search == NULL);
  gtk_widget_set_visible (self->key, search != NULL);

  if (search != NULL && mm_maze_search_get_method (search) != &mm_maze_method_depth_first)
    search = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->inspector), search != NULL);
  if (search != NULL)
    mm_maze_inspector_show (self->inspector, mm_maze_session_get_maze (self->session), search);
}

static void
show_maze (MmMazeSolvePanel *self)
{
  MmMaze *maze = mm_maze_session_get_maze (self->session);
  MmMazeWalk *walk = mm_maze_session_get_walk (self->session);
  MmMazeCell start = { 0 };
  gboolean playable =
      mm_maze_session_get_editor (self->session) == NULL && mm_maze_get_start (maze, &start);

  gtk_widget_set_visible (self->thin_walls_row, mm_maze_is_lattice (mm_maze_walk_get_maze (walk)));
  mm_maze_method_list_set_maze (self->comparison, playable ? mm_maze_get_grid (maze) : NULL, start,
                               mm_maze_session_get_order (self->session));
  mm_maze_method_list_set_by_rooms (self->comparison, mm_maze_walk_get_by_rooms (walk));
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
  g_type_ensure (MM_TYPE_MAZE_METHOD_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/mm/maze/panels/mm-maze-solve-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, method);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, description);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, order_row);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, show_search);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, step_through);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, inspector);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, key);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, values);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, distances);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, trail);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, fog);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, thin_walls);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, thin_walls_row);
  gtk_widget_class_bind_template_child (widget_class, MmMazeSolvePanel, comparison);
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
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->order_row, "control", mm_maze_order_button_new (), NULL);

  for (guint i = 0; i < MM_MAZE_N_METHODS; i++)
    gtk_string_list_append (names, _(mm_maze_methods[i]->name));
  gtk_drop_down_set_model (self->method, G_LIST_MODEL (names));

  g_settings_bind (settings, "maze-show-search", self->show_search, "active", 0);
  g_settings_bind (settings, "maze-show-values", self->values, "active", 0);
  g_settings_bind (settings, "maze-show-values", self->thin_walls_row, "sensitive",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN);
  g_settings_bind (settings, "maze-trail", self->trail, "active", 0);
  g_settings_bind (settings, "maze-fog", self->fog, "active", 0);
}

GtkWidget *
mm_maze_solve_panel_new (MmMazeSession *session)
{
  MmMazeSolvePanel *self = g_object_new (MM_TYPE_MAZE_SOLVE_PANEL, NULL);
  GBindingFlags both_ways = G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL;

  self->session = g_object_ref (session);

  g_object_bind_property (session, "show-distances", self->distances, "active", both_ways);
  g_object_bind_property (session, "thin-walls", self->thin_walls, "active", both_ways);
  watch (self, session, "stepped", show_step);
  watch (self, session, "replaced", show_maze);
  watch (self, session, "notify::thin-walls", show_maze);
  watch (self, mm_settings_get (), "changed::maze-show-values", show_maze);
  watch (self, mm_settings_get (), "changed::maze-order", show_maze);
  watch (self, mm_settings_get (), "changed::maze-method", show_method);
  show_method (self);
  watch (self, self->method, "notify::selected", on_method_selected);
  show_step (self);
  show_maze (self);

  return GTK_WIDGET (self);
}
