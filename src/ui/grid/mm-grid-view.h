/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-pitch.h"
#include "mm-theme.h"
#include "mm-timeline.h"

/* The base class of the board view and the maze view: a grid of cells that can be scrolled and
 * zoomed. It caches the picture in square chunks, and has a keyboard cursor that a screen reader
 * can follow. A subclass paints the cells and describes them.
 *
 * Cells are (x, y), column first. "Grid pixels" are device pixels from the grid's top left corner.
 * A child widget holds the keyboard focus (see MmGridCursor), so key controllers on the view get
 * their events in the bubble phase. */
#define MM_TYPE_GRID_VIEW (mm_grid_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (MmGridView, mm_grid_view, MM, GRID_VIEW, GtkWidget)

struct _MmGridViewClass
{
  GtkWidgetClass parent_class;

  /* Paints one chunk, which is then cached until invalidated. @cr is in grid pixels, on a clear
   * ARGB32 image surface that covers exactly @pixels. @cells are the cells that touch them. */
  void (*paint) (MmGridView *self,
                 cairo_t *cr,
                 const GdkRectangle *pixels,
                 const GdkRectangle *cells);

  /* Optional. Adds what moves or blinks above the chunks, on every frame that is drawn. Coordinates
   * are the widget's; mm_grid_view_begin_overlay() gives grid pixels. */
  void (*snapshot_overlay) (MmGridView *self, GtkSnapshot *snapshot);

  /* Optional. Called before each frame of an animation; unlike drawing, it may scroll the view. */
  void (*advance) (MmGridView *self);

  /* Returns the screen reader's name for a cell, to free with g_free(). */
  char *(*describe_cell) (MmGridView *self, int x, int y);
};

/* Sets the number of cells, fits the grid to the view and empties the cache. */
void mm_grid_view_set_size (MmGridView *self, int columns, int rows);

/* Makes cells with an even index @ratio (0 to 1) times as wide as the others; 1 by default. */
void mm_grid_view_set_even_ratio (MmGridView *self, double ratio);

/* Reserves @gutter logical pixels above and left of the grid, for row and column numbers. */
void mm_grid_view_set_gutter (MmGridView *self, int gutter);

/* Lets painting overhang the grid by @cells, or 6 logical pixels if that is more. */
void mm_grid_view_set_bleed (MmGridView *self, double cells);

/* Lets a drag with mouse @button pan the view. Call it once. */
void mm_grid_view_set_pan_button (MmGridView *self, guint button);

/* Returns the timeline that all of the view's animations share. The view owns it. */
MmTimeline *mm_grid_view_get_timeline (MmGridView *self);

/* Reduces *@width and *@height, the space on offer, to what the grid and its margins would fill.
 * A parent that allocates this size gets the same cells, with no empty space round them. */
void mm_grid_view_measure_content (MmGridView *self, int *width, int *height);

MmPitch mm_grid_view_get_pitch (MmGridView *self);

/* Returns the palette that suits the desktop. When it changes, every chunk is painted again. */
MmTheme mm_grid_view_get_theme (MmGridView *self);

/* Marks @cells as changed, or every cell for NULL, so that they are painted and described again.
 * Include the neighbours whose appearance depends on them. */
void mm_grid_view_invalidate (MmGridView *self, const GdkRectangle *cells);

/* Returns how many chunks have been painted so far, for tests and benchmarks. */
guint mm_grid_view_get_paint_count (MmGridView *self);

/* Returns a context in grid pixels, clipped to the visible part of @pixels, to draw an overlay
 * with; or NULL if none of it is visible. Keep @pixels tight. Free it with cairo_destroy(). */
cairo_t *
mm_grid_view_begin_overlay (MmGridView *self, GtkSnapshot *snapshot, const GdkRectangle *pixels);

/* Finds the cell at the widget's point (@x, @y). Returns FALSE if that is off the grid or outside
 * the widget, in which case the cell is set all the same. */
gboolean mm_grid_view_pick_cell (MmGridView *self, double x, double y, int *cell_x, int *cell_y);

/* Returns where the grid's top left corner lies in the widget. */
graphene_point_t mm_grid_view_get_origin (MmGridView *self);

/* Returns the grid pixels that @cells cover. */
GdkRectangle mm_grid_view_cells_to_pixels (MmGridView *self, const GdkRectangle *cells);

/* Returns the cells of which some part shows; the rectangle may be empty. */
GdkRectangle mm_grid_view_get_visible_cells (MmGridView *self);

/* Moves the cursor, silently, to the nearest cell within the grid. */
void mm_grid_view_set_cursor (MmGridView *self, int x, int y);
void mm_grid_view_get_cursor (MmGridView *self, int *x, int *y);

/* Draws, or stops drawing, a ring round the cursor while the view has the focus. */
void mm_grid_view_set_cursor_visible (MmGridView *self, gboolean visible);

/* If @keyval is an arrow, Home, End or a Page key, moves the cursor, shows it, scrolls to it,
 * speaks its cell or the edge that stopped it, and returns TRUE. */
gboolean mm_grid_view_move_cursor_by_key (MmGridView *self, guint keyval, GdkModifierType state);

/* Has a screen reader speak the cursor's cell, as it should after a step of the player's. */
void mm_grid_view_speak_cursor (MmGridView *self);

/* Scrolls just enough to show a cell and some of its surroundings. Fractions lie between cells. */
void mm_grid_view_scroll_to (MmGridView *self, double x, double y);

/* Multiplies the size of the cells by @factor, keeping the cursor in place if it is on screen and
 * otherwise the centre. Zooming out stops when the whole grid shows. */
void mm_grid_view_zoom_by (MmGridView *self, double factor);

/* Return whether zooming would change anything. The signal "viewport-changed" is emitted whenever
 * the answers may have changed. */
gboolean mm_grid_view_can_zoom_in (MmGridView *self);
gboolean mm_grid_view_can_zoom_out (MmGridView *self);

/* Makes the grid as large as fits, now and whenever the view is resized. Cells (the odd ones) stay
 * at least @min_cell logical pixels wide, and the view scrolls to the cursor if the grid overflows.
 */
void mm_grid_view_zoom_to_fit (MmGridView *self, int min_cell);

/* As mm_grid_view_zoom_to_fit(), and from now on fitted cells are at most @max_cell logical pixels
 * wide. Equal limits fix the size of the cells. The user can still zoom beyond either limit. */
void mm_grid_view_set_cell_range (MmGridView *self, int min_cell, int max_cell);
