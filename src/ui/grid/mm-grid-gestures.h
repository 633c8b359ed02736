/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The pointer and touch gestures that both games' grids share. */

/* Multiplies the size of the cells by @factor, keeping the point (@x, @y) of @view in place. */
typedef void (*MmZoomFunc) (GtkWidget *view, double factor, double x, double y);

/* Makes Ctrl + wheel and a pinch call @zoom, and a press give @view the keyboard focus. */
void mm_grid_gestures_add (GtkWidget *view, MmZoomFunc zoom);

/* Makes a drag with mouse @button scroll @view, which must be a GtkScrollable. */
void mm_grid_gestures_add_pan (GtkWidget *view, guint button);
