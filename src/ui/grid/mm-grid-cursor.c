/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-grid-cursor.h"

static void
set_hidden (GtkWidget *child, gboolean hidden)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, hidden, -1);
}

static GtkWidget *
add_child (GtkWidget *grid, gboolean hidden)
{
  GtkWidget *child =
      g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL, "css-name",
                    "gridcell", "focusable", TRUE, "can-target", FALSE, NULL);

  gtk_widget_set_parent (child, grid);
  set_hidden (child, hidden);
  return child;
}

void
mm_grid_cursor_init (MmGridCursor *self, GtkWidget *grid)
{
  self->cell = (GdkRectangle){ .width = 1, .height = 1 };
  self->focused = add_child (grid, FALSE);
  self->spare = add_child (grid, TRUE);
}

void
mm_grid_cursor_clear (MmGridCursor *self)
{
  g_clear_pointer (&self->focused, gtk_widget_unparent);
  g_clear_pointer (&self->spare, gtk_widget_unparent);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->announcement, g_free);
}

gboolean
mm_grid_cursor_move (MmGridCursor *self, int x, int y)
{
  if (x == self->cell.x && y == self->cell.y)
    return FALSE;

  self->cell.x = x;
  self->cell.y = y;
  g_clear_pointer (&self->announcement, g_free);
  return TRUE;
}

void
mm_grid_cursor_describe (MmGridCursor *self, const char *cell_name)
{
  g_autofree char *name = g_strjoin (". ", cell_name, self->announcement, NULL);
  GtkWidget *previous = self->focused;

  if (g_strcmp0 (name, self->name) == 0)
    return;

  g_free (self->name);
  self->name = g_steal_pointer (&name);
  self->focused = self->spare;
  self->spare = previous;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->focused), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  self->name, -1);
  set_hidden (self->focused, FALSE);
  if (gtk_widget_is_focus (previous))
    gtk_widget_grab_focus (self->focused);
  set_hidden (previous, TRUE);
}

void
mm_grid_cursor_allocate (MmGridCursor *self, const GtkAllocation *bounds)
{
  /* GTK warns about a widget that is allocated without having been measured. */
  gtk_widget_measure (self->focused, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_measure (self->spare, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->focused, bounds, -1);
  gtk_widget_size_allocate (self->spare, bounds, -1);
}
