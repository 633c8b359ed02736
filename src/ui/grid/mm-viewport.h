/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk/gdk.h>

#include "mm-pitch.h"

/* The geometry of a grid that is fitted, zoomed and scrolled within a rectangular view. Lengths are
 * in logical pixels unless stated otherwise. After setting a field, call mm_viewport_update() to
 * compute the derived ones. */
typedef struct
{
  int cells;     /* columns or rows */
  int length;    /* of the view */
  double scroll; /* from 0 to content - length */

  /* Derived */
  int extent;  /* of the grid, in device pixels */
  int needed;  /* the length of the grid and its margins */
  int content; /* the same, but at least the length of the view */
  int origin;  /* where the grid begins in the view */
} MmViewportAxis;

typedef struct
{
  MmViewportAxis x;
  MmViewportAxis y;
  int scale;         /* device pixels to a logical one */
  int gutter;        /* the space for row and column numbers */
  double even_ratio; /* the width of even cells divided by that of odd cells */
  double bleed;      /* how far painting may overhang the grid, in cells */
  double zoom;       /* the width of a cell that the user chose; 0 to fit */
  int min_cell;      /* the least width of a fitted cell */
  int max_cell;      /* the greatest width of a fitted cell; 0 for the default */

  /* Derived */
  MmPitch pitch;
} MmViewport;

/* Brings the derived fields up to date, and the scroll offsets within their range. */
void mm_viewport_update (MmViewport *self);

/* Multiplies the cells' size by @factor; the point (@x, @y) of the view stays where it is. */
void mm_viewport_zoom (MmViewport *self, double factor, double x, double y);

/* Return whether the cells can still grow, or still shrink. The smallest size fits the grid. */
gboolean mm_viewport_can_zoom_in (const MmViewport *self);
gboolean mm_viewport_can_zoom_out (const MmViewport *self);

/* Scrolls just enough to show the cell (@x, @y) and its surroundings. Returns whether it moved. */
gboolean mm_viewport_reveal (MmViewport *self, double x, double y);

/* Returns the grid's device pixels that lie under the view, margins included. */
GdkRectangle mm_viewport_get_pixels (const MmViewport *self);

/* Returns the device pixels that may be painted: the grid and its bleed. */
GdkRectangle mm_viewport_get_picture (const MmViewport *self);

/* Returns the rectangle that @cells cover in the view, at least one pixel wide and high. */
GdkRectangle mm_viewport_get_bounds (const MmViewport *self, const GdkRectangle *cells);

/* Returns the device pixels that @cells cover, from the grid's top left corner. */
GdkRectangle mm_viewport_cells_to_pixels (const MmViewport *self, const GdkRectangle *cells);

/* Returns the cells of the grid that touch @pixels; the rectangle may be empty. */
GdkRectangle mm_viewport_pixels_to_cells (const MmViewport *self, const GdkRectangle *pixels);

/* If @keyval is an arrow, Home, End or a Page key, moves the cell (@x, @y) as it says, perhaps off
 * the grid, and returns TRUE. */
gboolean mm_viewport_move_by_key (const MmViewport *self,
                                  guint keyval,
                                  GdkModifierType state,
                                  int *x,
                                  int *y);
