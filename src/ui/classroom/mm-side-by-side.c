/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-side-by-side.h"

#include "mm-click-guard.h"

#define WIDTH_KEY "mm-side-width"

/* The wide layout must fit a window that is somewhat narrower than this, or the user could not
 * shrink the window far enough to leave it. */
#define NARROW_BELOW 880

static void
fit_columns (GtkWindow *window, GParamSpec *pspec, GtkBox *columns)
{
  GtkWidget *side = gtk_widget_get_last_child (GTK_WIDGET (columns));
  int side_width = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (columns), WIDTH_KEY));
  gboolean is_wide;
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  is_wide = width >= NARROW_BELOW || gtk_window_is_maximized (window);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (columns),
                                  is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_size_request (side, is_wide ? side_width : -1, -1);
}

static void
close_others (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *other = windows; other != NULL; other = other->next)
    if (other->data != window && G_OBJECT_TYPE (other->data) == G_OBJECT_TYPE (window))
      {
        gtk_window_destroy (other->data);
        return;
      }
}

void
mm_side_by_side_present (GtkWindow *window, GtkBox *columns, int side_width, GtkWidget *parent)
{
  GtkWidget *above = GTK_WIDGET (gtk_widget_get_root (parent));

  close_others (window);
  g_object_set_data (G_OBJECT (columns), WIDTH_KEY, GINT_TO_POINTER (side_width));
  mm_click_guard_attach (window);
  gtk_window_set_default_size (window, gtk_widget_get_width (above), gtk_widget_get_height (above));
  gtk_window_set_transient_for (window, GTK_WINDOW (above));
  gtk_window_set_destroy_with_parent (window, TRUE);
  g_signal_connect_object (window, "notify::default-width", G_CALLBACK (fit_columns), columns, 0);
  g_signal_connect_object (window, "notify::maximized", G_CALLBACK (fit_columns), columns, 0);
  fit_columns (window, NULL, columns);
  gtk_window_present (window);
}
