/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-focus-keeper.h"

typedef struct
{
  GtkWindow *window;
  GtkStack *games;
  gboolean using_pointer;
  gboolean control_was_used; /* a header menu, or a button that acts on the grid */
  GSignalGroup *button_signals;
  guint idle_id;
} Keeper;

static gboolean
keeps_focus (Keeper *keeper, GtkWidget *focus)
{
  if (focus == NULL || !gtk_widget_get_mapped (focus))
    return FALSE;

  if (gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    return TRUE;
  if (keeper->control_was_used)
    return FALSE;

  return !keeper->using_pointer || GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus) ||
         GTK_IS_RANGE (focus) ||
         (GTK_IS_LABEL (focus) && gtk_label_get_selectable (GTK_LABEL (focus)));
}

static gboolean
is_in_header_menu (GtkWidget *focus)
{
  return focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL &&
         gtk_widget_get_ancestor (focus, GTK_TYPE_HEADER_BAR) != NULL;
}

/* Returns whether @focus is a button after which the player's next key is meant for the grid. */
static gboolean
acts_on_grid (GtkWidget *focus)
{
  static const char *const actions[] = { "win.new", "win.hint", NULL };
  const char *action =
      GTK_IS_BUTTON (focus) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (focus)) : NULL;

  return action != NULL && g_strv_contains (actions, action);
}

static gboolean
on_idle (gpointer data)
{
  Keeper *keeper = data;

  if (gtk_widget_get_mapped (GTK_WIDGET (keeper->window)) &&
      !keeps_focus (keeper, gtk_window_get_focus (keeper->window)))
    gtk_widget_grab_focus (gtk_stack_get_visible_child (keeper->games));

  keeper->control_was_used = is_in_header_menu (gtk_window_get_focus (keeper->window));
  keeper->idle_id = 0;
  return G_SOURCE_REMOVE;
}

static void
check_soon (Keeper *keeper)
{
  if (keeper->idle_id == 0)
    keeper->idle_id = g_idle_add_full (G_PRIORITY_HIGH, on_idle, keeper, NULL);
}

static void
on_button_clicked (Keeper *keeper)
{
  keeper->control_was_used = TRUE;
  check_soon (keeper);
}

static void
on_focus_moved (Keeper *keeper)
{
  GtkWidget *focus = gtk_window_get_focus (keeper->window);

  g_signal_group_set_target (keeper->button_signals, acts_on_grid (focus) ? focus : NULL);
  check_soon (keeper);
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
  g_object_unref (keeper->button_signals);
  g_free (keeper);
}

void
mm_focus_keeper_attach (GtkWindow *window, GtkStack *games)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();
  Keeper *keeper = g_new0 (Keeper, 1);

  keeper->window = window;
  keeper->games = games;
  keeper->button_signals = g_signal_group_new (GTK_TYPE_BUTTON);
  g_signal_group_connect_swapped (keeper->button_signals, "clicked", G_CALLBACK (on_button_clicked),
                                  keeper);
  g_object_set_data_full (G_OBJECT (window), "mm-focus-keeper", keeper, keeper_free);

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), keeper);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), keeper);
}
