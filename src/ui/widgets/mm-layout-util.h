/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Shorthands for widgets that lay out their own children. A hidden child measures 0. */

int mm_widget_get_min_width (GtkWidget *widget);
int mm_widget_get_natural_width (GtkWidget *widget);

/* These return the height of @widget at @width, or at its natural width for -1. */
int mm_widget_get_min_height (GtkWidget *widget, int width);
int mm_widget_get_natural_height (GtkWidget *widget, int width);

/* Allocates @area to @child. The area is mirrored in a right-to-left parent, and enlarged if the
 * child needs more. */
void mm_widget_place (GtkWidget *child, GtkAllocation area);

/* Keeps @widget, and the descendants that it has now, from being mirrored in any language. */
void mm_widget_keep_left_to_right (GtkWidget *widget);

/* Returns the size of the font of @widget in pixels. */
double mm_widget_get_font_size (GtkWidget *widget);
