/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-cross-fade.h"

#define DURATION_US (150 * G_TIME_SPAN_MILLISECOND)

/* Returns how far the fade has come, from 0 to 1, with a cubic ease-out. */
static double
get_progress (MmCrossFade *self, GtkWidget *widget)
{
  gint64 now = gdk_frame_clock_get_frame_time (gtk_widget_get_frame_clock (widget));

  return 1 - pow (1 - CLAMP ((double) (now - self->start_time) / DURATION_US, 0, 1), 3);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MmCrossFade *self = data;

  gtk_widget_queue_draw (widget);
  if (get_progress (self, widget) < 1)
    return G_SOURCE_CONTINUE;

  g_clear_pointer (&self->fading_frame, gsk_render_node_unref);
  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

void
mm_cross_fade_start (MmCrossFade *self, GtkWidget *widget)
{
  gboolean animates;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &animates, NULL);
  if (!animates || self->last_frame == NULL || self->tick_id != 0)
    return;

  self->fading_frame = gsk_render_node_ref (self->last_frame);
  self->start_time = gdk_frame_clock_get_frame_time (gtk_widget_get_frame_clock (widget));
  self->tick_id = gtk_widget_add_tick_callback (widget, on_tick, self, NULL);
}

void
mm_cross_fade_snapshot (MmCrossFade *self, GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkSnapshot *children = gtk_snapshot_new ();

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_snapshot_child (widget, child, children);

  g_clear_pointer (&self->last_frame, gsk_render_node_unref);
  self->last_frame = gtk_snapshot_free_to_node (children);
  if (self->last_frame == NULL)
    self->last_frame = gsk_container_node_new (NULL, 0);

  if (self->fading_frame == NULL)
    {
      gtk_snapshot_append_node (snapshot, self->last_frame);
      return;
    }

  gtk_snapshot_push_cross_fade (snapshot, get_progress (self, widget));
  gtk_snapshot_append_node (snapshot, self->fading_frame);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_append_node (snapshot, self->last_frame);
  gtk_snapshot_pop (snapshot);
}

void
mm_cross_fade_clear (MmCrossFade *self, GtkWidget *widget)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (widget, self->tick_id);
  g_clear_pointer (&self->last_frame, gsk_render_node_unref);
  g_clear_pointer (&self->fading_frame, gsk_render_node_unref);
  self->tick_id = 0;
}
