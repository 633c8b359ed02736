/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-wayland-windows.h"

#include <gtk/gtk.h>
#ifdef GDK_WINDOWING_WAYLAND
#include <gdk/wayland/gdkwayland.h>
#endif

static void
set_application_id (GtkNative *window)
{
#ifdef GDK_WINDOWING_WAYLAND
  GdkSurface *surface = gtk_native_get_surface (window);

  if (GDK_IS_WAYLAND_TOPLEVEL (surface))
    gdk_wayland_toplevel_set_application_id (
        GDK_TOPLEVEL (surface), g_application_get_application_id (g_application_get_default ()));
#endif
}

static void
restore_tooltip (GtkWidget *popover, GtkWidget *button)
{
  g_signal_handlers_disconnect_by_func (popover, restore_tooltip, button);
  gtk_widget_set_has_tooltip (button, TRUE);
}

static gboolean
on_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_WINDOW (widget))
    {
      set_application_id (GTK_NATIVE (widget));
    }
  else if (GTK_IS_POPOVER (widget) && GTK_IS_MENU_BUTTON (parent) &&
           gtk_widget_get_has_tooltip (parent))
    {
      gtk_widget_set_has_tooltip (parent, FALSE);
      g_signal_connect_object (widget, "unmap", G_CALLBACK (restore_tooltip), parent,
                               G_CONNECT_DEFAULT);
    }

  return G_SOURCE_CONTINUE;
}

void
mm_wayland_windows_start (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_map, NULL, NULL);
}
