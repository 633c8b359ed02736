/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-grid-cursor.h"

static void
set_hidden (GtkWidget *cell, gboolean hidden)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_STATE_HIDDEN, hidden, -1);
}

void
mm_grid_focus_init (MmGridFocus *self, GtkWidget *grid)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->cells); i++)
    {
      self->cells[i] =
          g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL, "css-name",
                        "gridcell", "focusable", TRUE, "can-target", FALSE, NULL);
      gtk_widget_set_parent (self->cells[i], grid);
      set_hidden (self->cells[i], i != self->current);
    }
}

void
mm_grid_focus_clear (MmGridFocus *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->cells); i++)
    g_clear_pointer (&self->cells[i], gtk_widget_unparent);
  g_clear_pointer (&self->name, g_free);
}

void
mm_grid_focus_set_name (MmGridFocus *self, const char *name)
{
  GtkWidget *previous = self->cells[self->current];
  GtkWidget *next = self->cells[!self->current];

  if (g_strcmp0 (name, self->name) == 0)
    return;

  g_free (self->name);
  self->name = g_strdup (name);
  self->current = !self->current;

  gtk_accessible_update_property (GTK_ACCESSIBLE (next), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  set_hidden (next, FALSE);
  if (gtk_widget_is_focus (previous))
    mm_grid_focus_grab (self);
  set_hidden (previous, TRUE);
}

void
mm_grid_focus_allocate (MmGridFocus *self, const GtkAllocation *cell)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->cells); i++)
    {
      gtk_widget_measure (self->cells[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (self->cells[i], cell, -1);
    }
}

gboolean
mm_grid_focus_grab (MmGridFocus *self)
{
  return gtk_widget_grab_focus (self->cells[self->current]);
}

gboolean
mm_grid_focus_is_held (MmGridFocus *self)
{
  return gtk_widget_is_focus (self->cells[self->current]);
}
