/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-first-speech.h"

#include "mm-announcer.h"
#include "mm-grid-view.h"

#define DELAY_MS 1000

static gboolean
on_delay_over (gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *grid = focus != NULL ? gtk_widget_get_ancestor (focus, MM_TYPE_GRID_VIEW) : NULL;

  if (grid != NULL)
    mm_grid_view_speak_cursor (MM_GRID_VIEW (grid));
  mm_announcer_set_held (window, FALSE);

  return G_SOURCE_REMOVE;
}

static void
destroy_source (gpointer source)
{
  g_source_destroy (source);
  g_source_unref (source);
}

/* The priority is low because GTK joins the bus from the main loop, which a slow start delays. */
static void
on_first_activation (GtkWindow *window)
{
  GSource *source = g_timeout_source_new (DELAY_MS);

  g_signal_handlers_disconnect_by_func (window, on_first_activation, NULL);
  g_source_set_priority (source, G_PRIORITY_DEFAULT_IDLE);
  g_source_set_callback (source, on_delay_over, window, NULL);
  g_source_attach (source, NULL);
  g_object_set_data_full (G_OBJECT (window), "mm-first-speech", source, destroy_source);
}

void
mm_first_speech_attach (GtkWindow *window)
{
  mm_announcer_set_held (window, TRUE);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (on_first_activation), NULL);
}
