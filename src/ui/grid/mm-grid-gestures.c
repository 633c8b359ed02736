/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-grid-gestures.h"

#include <math.h>

#include "mm-button-drag.h"

#define ZOOM_PER_NOTCH 1.2
#define PIXELS_PER_NOTCH 25.0

typedef struct
{
  GtkWidget *view;
  MmZoomFunc zoom;
  double pointer_x;
  double pointer_y;
  double pinch_scale;
} ZoomState;

static void
on_motion (ZoomState *state, double x, double y)
{
  state->pointer_x = x;
  state->pointer_y = y;
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double dx, double dy, ZoomState *state)
{
  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller)) &
        GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  if (gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE)
    dy /= PIXELS_PER_NOTCH;

  state->zoom (state->view, pow (ZOOM_PER_NOTCH, -dy), state->pointer_x, state->pointer_y);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (GtkGesture *gesture, GdkEventSequence *sequence, ZoomState *state)
{
  state->pinch_scale = 1;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (GtkGesture *gesture, double scale, ZoomState *state)
{
  double x;
  double y;

  if (scale <= 0 || !gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    return;

  state->zoom (state->view, scale / state->pinch_scale, x, y);
  state->pinch_scale = scale;
}

static gboolean
on_event (GtkWidget *view, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    gtk_widget_grab_focus (view);

  return GDK_EVENT_PROPAGATE;
}

static void
scroll_by (GtkAdjustment *adjustment, double distance)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + distance);
}

static void
pan (gpointer view, graphene_point_t previous, graphene_point_t point)
{
  scroll_by (gtk_scrollable_get_hadjustment (view), previous.x - point.x);
  scroll_by (gtk_scrollable_get_vadjustment (view), previous.y - point.y);
}

void
mm_grid_gestures_add (GtkWidget *view, MmZoomFunc zoom)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *pinch = GTK_EVENT_CONTROLLER (gtk_gesture_zoom_new ());
  GtkEventController *press = gtk_event_controller_legacy_new ();
  ZoomState *state = g_new0 (ZoomState, 1);

  *state = (ZoomState){ .view = view, .zoom = zoom };
  g_object_set_data_full (G_OBJECT (view), "mm-zoom-state", state, g_free);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), state);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), state);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), state);
  g_signal_connect (pinch, "begin", G_CALLBACK (on_pinch_begin), state);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (on_pinch), state);
  g_signal_connect_swapped (press, "event", G_CALLBACK (on_event), view);
  gtk_event_controller_set_propagation_phase (motion, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (press, GTK_PHASE_CAPTURE);

  gtk_widget_add_controller (view, motion);
  gtk_widget_add_controller (view, scroll);
  gtk_widget_add_controller (view, pinch);
  gtk_widget_add_controller (view, press);
}

void
mm_grid_gestures_add_pan (GtkWidget *view, guint button)
{
  static const MmButtonDragFuncs funcs = { .move = pan };

  mm_button_drag_attach (view, button, &funcs, view);
}
