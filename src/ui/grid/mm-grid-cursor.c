/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-grid-cursor.h"

#include "mm-announcer.h"

static void
set_name (GtkWidget *child, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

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
  for (guint i = 0; i < MM_GRID_CURSOR_N_CHILDREN; i++)
    self->children[i] = add_child (grid, i > 0);
  self->turn = 0;
  self->focused = self->children[0];
}

void
mm_grid_cursor_clear (MmGridCursor *self)
{
  self->focused = NULL;
  for (guint i = 0; i < MM_GRID_CURSOR_N_CHILDREN; i++)
    g_clear_pointer (&self->children[i], gtk_widget_unparent);
  g_clear_pointer (&self->name, g_free);
}

gboolean
mm_grid_cursor_move (MmGridCursor *self, int x, int y)
{
  if (x == self->cell.x && y == self->cell.y)
    return FALSE;

  self->cell.x = x;
  self->cell.y = y;
  return TRUE;
}

void
mm_grid_cursor_describe (MmGridCursor *self, const char *cell_name)
{
  if (g_strcmp0 (cell_name, self->name) == 0)
    return;

  g_free (self->name);
  self->name = g_strdup (cell_name);
  set_name (self->focused, self->name);
}

void
mm_grid_cursor_speak (MmGridCursor *self)
{
  GtkWidget *previous = self->focused;

  if (self->name == NULL)
    return;

  if (!gtk_widget_is_focus (previous))
    {
      mm_announce_full (gtk_widget_get_parent (previous), MM_SPEECH_ANSWER, self, self->name);
      return;
    }

  self->turn = (self->turn + 1) % MM_GRID_CURSOR_N_CHILDREN;
  self->focused = self->children[self->turn];
  set_name (self->focused, self->name);
  set_hidden (self->focused, FALSE);

  /* Orca would take two children with one name and one place for the same, and say nothing. */
  set_name (previous, "");
  gtk_widget_grab_focus (self->focused);
  set_hidden (previous, TRUE);
}

void
mm_grid_cursor_allocate (MmGridCursor *self, const GtkAllocation *bounds)
{
  for (guint i = 0; i < MM_GRID_CURSOR_N_CHILDREN; i++)
    {
      /* GTK warns about a widget that is allocated without having been measured. */
      gtk_widget_measure (self->children[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (self->children[i], bounds, -1);
    }
}
