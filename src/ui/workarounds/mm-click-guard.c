/* SPDX-License-Identifier: GPL-3.0-or-later */

/* After a layout, GDK makes up a motion event, with no time, from the pointer's present state. That
 * can be ahead of the events still to be read, and so report a button as up between its press and
 * its release. Gestures and the board then give the click up. Such events are dropped here. */

#include "mm-click-guard.h"

#include "mm-mouse-events.h"

/* @held is the number of buttons that are down, going by the events that have been read. */
static gboolean
on_event (int *held, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  int before = mm_mouse_event_count_buttons (event);

  if (type == GDK_MOTION_NOTIFY && gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return before < *held ? GDK_EVENT_STOP : GDK_EVENT_PROPAGATE;

  if (type == GDK_MOTION_NOTIFY)
    *held = before;
  else if (type == GDK_BUTTON_PRESS)
    *held = before + mm_mouse_count_buttons (mm_mouse_event_get_button_mask (event));
  else if (type == GDK_BUTTON_RELEASE)
    *held = before - mm_mouse_count_buttons (mm_mouse_event_get_button_mask (event));

  return GDK_EVENT_PROPAGATE;
}

void
mm_click_guard_attach (GtkWindow *window)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();
  int *held = g_new0 (int, 1);

  g_object_set_data_full (G_OBJECT (events), "mm-held", held, g_free);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), held);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
}
