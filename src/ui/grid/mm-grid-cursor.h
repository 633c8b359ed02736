/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* What a screen reader sees of a grid: an invisible child that lies over the cursor's cell, bears
 * its name and holds the keyboard focus. There are two, which take turns, because a single one
 * would change its name without the focus event that makes a screen reader speak. */
typedef struct
{
  GtkWidget *cells[2];
  guint current;
  char *name;
} MmGridFocus;

/* Adds the children to @grid. */
void mm_grid_focus_init (MmGridFocus *self, GtkWidget *grid);
void mm_grid_focus_clear (MmGridFocus *self);

/* Names the cursor's cell. A new name is passed on to the other child, with the focus. */
void mm_grid_focus_set_name (MmGridFocus *self, const char *name);

/* Places the children; call it from the grid's size_allocate. */
void mm_grid_focus_allocate (MmGridFocus *self, const GtkAllocation *cell);

gboolean mm_grid_focus_grab (MmGridFocus *self);
gboolean mm_grid_focus_is_held (MmGridFocus *self);

G_END_DECLS
