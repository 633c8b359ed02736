/* SPDX-License-Identifier: GPL-3.0-or-later */

/* After a layout, GDK makes up a motion event, with no time, from the pointer's present state. That
 * can be ahead of the events still to be read, and so report a button as up between its press and
 * its release. Gestures and the board then give the click up. Such events are dropped here. */

#include "mm-click-guard.h"

#define BUTTON_MASKS (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

static GdkModifierType
get_button_mask (GdkEvent *event)
{
  guint button = gdk_button_event_get_button (event);

  if (button < GDK_BUTTON_PRIMARY || button > GDK_BUTTON_SECONDARY)
    return 0;

  return GDK_BUTTON1_MASK << (button - GDK_BUTTON_PRIMARY);
}

static gboolean
on_event (GdkModifierType *held, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  GdkModifierType buttons = gdk_event_get_modifier_state (event) & BUTTON_MASKS;

  if (type == GDK_MOTION_NOTIFY && gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return (*held & ~buttons) != 0 ? GDK_EVENT_STOP : GDK_EVENT_PROPAGATE;

  if (type == GDK_MOTION_NOTIFY)
    *held = buttons;
  else if (type == GDK_BUTTON_PRESS)
    *held = buttons | get_button_mask (event);
  else if (type == GDK_BUTTON_RELEASE)
    *held = buttons & ~get_button_mask (event);

  return GDK_EVENT_PROPAGATE;
}

void
mm_click_guard_attach (GtkWindow *window)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();
  GdkModifierType *held = g_new0 (GdkModifierType, 1);

  g_object_set_data_full (G_OBJECT (events), "mm-held", held, g_free);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), held);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
}
