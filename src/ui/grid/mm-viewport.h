/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk/gdk.h>

#include "mm-pitch.h"

G_BEGIN_DECLS

/* The arithmetic of fitting, zooming and scrolling a grid in a rectangle. Lengths are logical
 * pixels unless said otherwise. Set the first fields, then call mm_viewport_update(). */
typedef struct
{
  int cells;     /* columns or rows */
  int length;    /* of the rectangle */
  double scroll; /* from 0 to content - length */

  /* Derived */
  int extent;  /* of the grid, in device pixels */
  int content; /* the grid and its margins, and at least the length */
  int origin;  /* where the grid begins in the rectangle */
} MmViewportAxis;

typedef struct
{
  MmViewportAxis x;
  MmViewportAxis y;
  int scale; /* device pixels to a logical one */
  int gutter;
  double even_ratio;
  double bleed; /* how far painting may overhang the grid, in cells */
  double zoom;  /* the width of a cell that the user chose; 0 to fit */
  int min_cell; /* the least width of a fitted cell */

  /* Derived */
  MmPitch pitch;
} MmViewport;

/* Brings the derived fields up to date, and the scroll offsets within their range. */
void mm_viewport_update (MmViewport *self);

/* Multiplies the cells' size by @factor; the point (@x, @y) of the rectangle stays where it is. */
void mm_viewport_zoom (MmViewport *self, double factor, double x, double y);

/* Return whether the cells can still grow, or still shrink. The smallest size fits the grid. */
gboolean mm_viewport_can_zoom_in (const MmViewport *self);
gboolean mm_viewport_can_zoom_out (const MmViewport *self);

/* Scrolls as little as shows the cell (@x, @y) with some room round it. */
void mm_viewport_reveal (MmViewport *self, double x, double y);

/* Returns the grid's device pixels that lie under the rectangle, margins included. */
GdkRectangle mm_viewport_get_pixels (const MmViewport *self);

/* Returns the device pixels that may be painted: the grid and its bleed. */
GdkRectangle mm_viewport_get_picture (const MmViewport *self);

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

G_END_DECLS
