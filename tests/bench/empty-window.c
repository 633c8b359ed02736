/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The floor that the window benchmarks compare with: an empty GTK window or, with --fill, one that
 * holds a plain fill, drawn again at each turn of the wheel. */

#include <gtk/gtk.h>

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static guint frame;

  cairo_set_source_rgb (cr, 0.9, 0.9, frame++ % 2 == 0 ? 0.8 : 0.9);
  cairo_paint (cr);
}

static gboolean
scroll_cb (GtkWidget *area)
{
  gtk_widget_queue_draw (area);
  return TRUE;
}

static void
activate_cb (GtkApplication *application, gpointer fill)
{
  GtkWindow *window = GTK_WINDOW (gtk_application_window_new (application));

  if (GPOINTER_TO_INT (fill))
    {
      GtkWidget *area = gtk_drawing_area_new ();
      GtkEventController *wheel =
          gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, NULL, NULL);
      g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (scroll_cb), area);
      gtk_widget_add_controller (area, wheel);
      gtk_window_set_child (window, area);
    }

  gtk_window_set_titlebar (window, gtk_header_bar_new ());
  gtk_window_set_default_size (window, 860, 680);
  gtk_window_present (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = gtk_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS);
  gboolean fill = g_strcmp0 (argv[1], "--fill") == 0;

  g_signal_connect (application, "activate", G_CALLBACK (activate_cb), GINT_TO_POINTER (fill));
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
