/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-focus-keeper.h"

typedef struct
{
  GtkWindow *window;
  GtkStack *games;
  gboolean using_pointer;
  guint idle_id;
} Keeper;

static gboolean
keeps_focus (Keeper *keeper, GtkWidget *focus)
{
  if (focus == NULL || !gtk_widget_get_mapped (focus))
    return FALSE;

  return !keeper->using_pointer || GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus) ||
         GTK_IS_RANGE (focus) ||
         (GTK_IS_LABEL (focus) && gtk_label_get_selectable (GTK_LABEL (focus))) ||
         gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL;
}

static gboolean
on_idle (gpointer data)
{
  Keeper *keeper = data;

  if (gtk_widget_get_mapped (GTK_WIDGET (keeper->window)) &&
      !keeps_focus (keeper, gtk_window_get_focus (keeper->window)))
    gtk_widget_grab_focus (gtk_stack_get_visible_child (keeper->games));

  keeper->idle_id = 0;
  return G_SOURCE_REMOVE;
}

static void
check_soon (Keeper *keeper)
{
  if (keeper->idle_id == 0)
    keeper->idle_id = g_idle_add_full (G_PRIORITY_HIGH, on_idle, keeper, NULL);
}

static gboolean
on_event (Keeper *keeper, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_PRESS)
    keeper->using_pointer = FALSE;
  else if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    keeper->using_pointer = TRUE;
  else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)
    check_soon (keeper);

  return GDK_EVENT_PROPAGATE;
}

static void
keeper_free (gpointer data)
{
  Keeper *keeper = data;

  g_clear_handle_id (&keeper->idle_id, g_source_remove);
  g_free (keeper);
}

void
mm_focus_keeper_attach (GtkWindow *window, GtkStack *games)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();
  Keeper *keeper = g_new0 (Keeper, 1);

  keeper->window = window;
  keeper->games = games;
  g_object_set_data_full (G_OBJECT (window), "mm-focus-keeper", keeper, keeper_free);

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), keeper);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (check_soon), keeper);
}
