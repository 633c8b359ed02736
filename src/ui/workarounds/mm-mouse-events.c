/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mouse-events.h"

GdkModifierType
mm_mouse_event_get_button_mask (GdkEvent *event)
{
  guint button = gdk_button_event_get_button (event);

  if (button < GDK_BUTTON_PRIMARY || button > GDK_BUTTON_SECONDARY)
    return 0;

  return GDK_BUTTON1_MASK << (button - GDK_BUTTON_PRIMARY);
}

int
mm_mouse_count_buttons (GdkModifierType state)
{
  return __builtin_popcount (state & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK));
}

int
mm_mouse_event_count_buttons (GdkEvent *event)
{
  return mm_mouse_count_buttons (gdk_event_get_modifier_state (event));
}

gboolean
mm_mouse_event_get_point (GdkEvent *event, GtkWidget *widget, graphene_point_t *point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double x;
  double y;
  double left;
  double top;

  if (!gdk_event_get_position (event, &x, &y))
    return FALSE;

  gtk_native_get_surface_transform (native, &left, &top);
  return gtk_widget_compute_point (GTK_WIDGET (native), widget,
                                   &GRAPHENE_POINT_INIT ((float) (x - left), (float) (y - top)),
                                   point);
}
