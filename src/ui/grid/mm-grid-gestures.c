/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-grid-gestures.h"

#define ZOOM_PER_NOTCH 1.2
#define PIXELS_PER_NOTCH 25.0

typedef struct
{
  MmGridView *view;
  double pointer_x;
  double pointer_y;
  double pinch_scale;
} Zoomer;

static void
on_motion (Zoomer *zoomer, double x, double y)
{
  zoomer->pointer_x = x;
  zoomer->pointer_y = y;
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double dx, double dy, Zoomer *zoomer)
{
  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller)) &
        GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  if (gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE)
    dy /= PIXELS_PER_NOTCH;

  mm_grid_view_zoom_at (zoomer->view, pow (ZOOM_PER_NOTCH, -dy), zoomer->pointer_x,
                        zoomer->pointer_y);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (GtkGesture *gesture, GdkEventSequence *sequence, Zoomer *zoomer)
{
  zoomer->pinch_scale = 1;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (GtkGesture *gesture, double scale, Zoomer *zoomer)
{
  double x;
  double y;

  if (scale <= 0 || !gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    return;

  mm_grid_view_zoom_at (zoomer->view, scale / zoomer->pinch_scale, x, y);
  zoomer->pinch_scale = scale;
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
on_pan_begin (GtkGestureDrag *gesture, double x, double y, graphene_point_t *start)
{
  GtkScrollable *view =
      GTK_SCROLLABLE (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)));

  start->x = (float) gtk_adjustment_get_value (gtk_scrollable_get_hadjustment (view));
  start->y = (float) gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (view));
}

static void
on_pan (GtkGestureDrag *gesture, double dx, double dy, graphene_point_t *start)
{
  GtkScrollable *view =
      GTK_SCROLLABLE (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)));

  gtk_adjustment_set_value (gtk_scrollable_get_hadjustment (view), start->x - dx);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (view), start->y - dy);
}

void
mm_grid_gestures_add (MmGridView *view)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *pinch = GTK_EVENT_CONTROLLER (gtk_gesture_zoom_new ());
  GtkEventController *press = gtk_event_controller_legacy_new ();
  Zoomer *zoomer = g_new0 (Zoomer, 1);

  zoomer->view = view;
  g_object_set_data_full (G_OBJECT (view), "mm-zoomer", zoomer, g_free);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), zoomer);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), zoomer);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), zoomer);
  g_signal_connect (pinch, "begin", G_CALLBACK (on_pinch_begin), zoomer);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (on_pinch), zoomer);
  g_signal_connect_swapped (press, "event", G_CALLBACK (on_event), view);
  gtk_event_controller_set_propagation_phase (motion, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (press, GTK_PHASE_CAPTURE);

  gtk_widget_add_controller (GTK_WIDGET (view), motion);
  gtk_widget_add_controller (GTK_WIDGET (view), scroll);
  gtk_widget_add_controller (GTK_WIDGET (view), pinch);
  gtk_widget_add_controller (GTK_WIDGET (view), press);
}

void
mm_grid_gestures_add_pan (MmGridView *view, guint button)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  graphene_point_t *start = g_new0 (graphene_point_t, 1);

  g_object_set_data_full (G_OBJECT (drag), "mm-start", start, g_free);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), button);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_pan_begin), start);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_pan), start);
  gtk_widget_add_controller (GTK_WIDGET (view), GTK_EVENT_CONTROLLER (drag));
}
