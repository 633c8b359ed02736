/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-button-drag.h"

#include "mm-mouse-events.h"

typedef struct
{
  guint button;
  const MmButtonDragFuncs *funcs;
  gboolean is_active;
  graphene_point_t point; /* where the pointer last was */
} Drag;

/* The release can happen unseen, once that of another button has ended GTK's grab. */
static gboolean
ends_drag (Drag *drag, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_MOTION_NOTIFY || type == GDK_BUTTON_PRESS)
    return mm_mouse_event_count_buttons (event) == 0;

  return type == GDK_GRAB_BROKEN ||
         (type == GDK_BUTTON_RELEASE && gdk_button_event_get_button (event) == drag->button);
}

static gboolean
on_event (GtkEventController *controller, GdkEvent *event, gpointer owner)
{
  Drag *drag = g_object_get_data (G_OBJECT (controller), "mm-drag");
  GtkWidget *widget = gtk_event_controller_get_widget (controller);
  GdkEventType type = gdk_event_get_event_type (event);
  graphene_point_t previous = drag->point;

  if (drag->is_active && ends_drag (drag, event))
    {
      drag->is_active = FALSE;
      if (drag->funcs->end != NULL)
        drag->funcs->end (owner);
    }

  if (type == GDK_BUTTON_PRESS && gdk_button_event_get_button (event) == drag->button &&
      mm_mouse_event_get_point (event, widget, &drag->point))
    {
      drag->is_active = TRUE;
      if (drag->funcs->begin != NULL)
        drag->funcs->begin (owner, drag->point.x, drag->point.y);
    }
  else if (type == GDK_MOTION_NOTIFY && drag->is_active &&
           mm_mouse_event_get_point (event, widget, &drag->point))
    {
      drag->funcs->move (owner, previous, drag->point);
    }

  return GDK_EVENT_PROPAGATE;
}

void
mm_button_drag_attach (GtkWidget *widget,
                       guint button,
                       const MmButtonDragFuncs *funcs,
                       gpointer owner)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();
  Drag *drag = g_new (Drag, 1);

  *drag = (Drag){ .button = button, .funcs = funcs };
  g_object_set_data_full (G_OBJECT (events), "mm-drag", drag, g_free);
  g_signal_connect_object (events, "event", G_CALLBACK (on_event), owner, G_CONNECT_DEFAULT);
  gtk_widget_add_controller (widget, events);
}
