/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* These functions are for code that reads the mouse from a legacy controller, where GTK's gestures
 * fail. On Wayland, GTK 4.8 swaps the masks of the middle and the right button in an event's state,
 * so that state tells only how many buttons are down, and not which. */

/* Returns the mask of the button that @event presses or releases, or 0 unless it is the left, the
 * middle or the right one. */
GdkModifierType mm_mouse_event_get_button_mask (GdkEvent *event);

/* Returns how many of those three buttons have their mask in @state. */
int mm_mouse_count_buttons (GdkModifierType state);

/* Returns how many of them were down just before @event. */
int mm_mouse_event_count_buttons (GdkEvent *event);

/* Sets @point to the place of @event in @widget. Returns FALSE if it has none. */
gboolean mm_mouse_event_get_point (GdkEvent *event, GtkWidget *widget, graphene_point_t *point);
