/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* On Wayland, GTK 4.8's GtkGestureDrag gives up at the first motion unless its button is the left
 * one, for the reason in mm-mouse-events.h. This follows a drag with any button. */

typedef struct
{
  void (*begin) (gpointer owner, double x, double y); /* may be NULL */

  /* The pointer is at @point of the widget, and was at @previous. */
  void (*move) (gpointer owner, graphene_point_t previous, graphene_point_t point);

  void (*end) (gpointer owner); /* may be NULL */
} MmButtonDragFuncs;

/* Calls @funcs, which must be static, for each drag with @button that begins in @widget, for as
 * long as both @widget and the GObject @owner exist. */
void mm_button_drag_attach (GtkWidget *widget,
                            guint button,
                            const MmButtonDragFuncs *funcs,
                            gpointer owner);
