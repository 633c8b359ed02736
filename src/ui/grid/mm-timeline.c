/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-timeline.h"

struct _MmTimeline
{
  GtkWidget *widget;
  MmTimelineFunc on_frame;
  guint tick_id;
  gint64 frame_time;
  gint64 end_time;
  gint64 test_time; /* 0 to use the real clock */
};

static gint64
read_clock (const MmTimeline *self)
{
  return self->test_time != 0 ? self->test_time : g_get_monotonic_time ();
}

static void
advance (MmTimeline *self)
{
  gboolean was_running = mm_timeline_is_running (self);

  self->frame_time = read_clock (self);
  if (was_running)
    self->on_frame (self->widget);
  gtk_widget_queue_draw (self->widget);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MmTimeline *self = data;

  advance (self);
  if (mm_timeline_is_running (self))
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

MmTimeline *
mm_timeline_new (GtkWidget *widget, MmTimelineFunc on_frame)
{
  MmTimeline *self = g_new (MmTimeline, 1);

  *self = (MmTimeline){ .widget = widget, .on_frame = on_frame };
  return self;
}

void
mm_timeline_free (MmTimeline *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (self->widget, self->tick_id);
  g_free (self);
}

gboolean
mm_timeline_animate (MmTimeline *self, int duration_ms)
{
  gint64 now = read_clock (self);
  gboolean enabled;

  gtk_widget_queue_draw (self->widget);
  g_object_get (gtk_widget_get_settings (self->widget), "gtk-enable-animations", &enabled, NULL);
  if (!enabled || !gtk_widget_get_mapped (self->widget))
    return FALSE;

  if (!mm_timeline_is_running (self))
    self->frame_time = now;
  self->end_time = MAX (self->end_time, now + duration_ms * G_TIME_SPAN_MILLISECOND);
  mm_timeline_request_frame (self);
  return TRUE;
}

void
mm_timeline_request_frame (MmTimeline *self)
{
  if (self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (self->widget, on_tick, self, NULL);
}

gboolean
mm_timeline_is_running (const MmTimeline *self)
{
  return self->frame_time < self->end_time;
}

gint64
mm_timeline_get_time (const MmTimeline *self)
{
  return mm_timeline_is_running (self) ? self->frame_time : read_clock (self);
}

double
mm_timeline_get_progress (const MmTimeline *self, gint64 start, int duration_ms)
{
  double elapsed_ms = (double) (self->frame_time - start) / G_TIME_SPAN_MILLISECOND;

  return mm_timeline_is_running (self) ? CLAMP (elapsed_ms / duration_ms, 0, 1) : 1;
}

void
mm_timeline_set_time (MmTimeline *self, gint64 time)
{
  g_return_if_fail (time > 0);

  self->test_time = time;
  advance (self);
}
