/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#define MM_GRID_CURSOR_N_CHILDREN 10

/* The keyboard cursor of a grid view, and what a screen reader sees of it.
 *
 * An invisible child widget lies over the cursor's cell, has the cell's name and holds the keyboard
 * focus. Such children take turns, because a screen reader speaks when the focus moves but not when
 * a name changes. With only two, a screen reader that missed one step would find the focus where it
 * had left it, and say nothing. */
typedef struct
{
  GdkRectangle cell;  /* in cells, always 1 × 1 */
  gboolean visible;   /* whether a ring is drawn round the cell while it has the focus */
  GtkWidget *focused; /* the child whose turn it is to hold the focus */
  GtkWidget *children[MM_GRID_CURSOR_N_CHILDREN];
  guint turn;
  char *name; /* of the focused child */
} MmGridCursor;

/* Puts the cursor on the first cell, and adds its children to @grid. */
void mm_grid_cursor_init (MmGridCursor *self, GtkWidget *grid);
void mm_grid_cursor_clear (MmGridCursor *self);

/* Moves the cursor to the cell (@x, @y). Returns FALSE if it was there already. */
gboolean mm_grid_cursor_move (MmGridCursor *self, int x, int y);

/* Sets the name of the cursor's cell, silently. */
void mm_grid_cursor_describe (MmGridCursor *self, const char *cell_name);

/* Has a screen reader speak that name. */
void mm_grid_cursor_speak (MmGridCursor *self);

/* Places the children at @bounds. Call it from the grid's size_allocate. */
void mm_grid_cursor_allocate (MmGridCursor *self, const GtkAllocation *bounds);
