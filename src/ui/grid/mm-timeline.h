/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The clock that all of a widget's animations share. It redraws the widget on every frame until the
 * last animation has ended, and costs nothing the rest of the time.
 *
 * An animation is only a start time, which its owner keeps. The owner calls mm_timeline_animate()
 * when something starts to move, and mm_timeline_get_progress() when it draws. Times are in
 * microseconds, as for g_get_monotonic_time(). */
typedef struct _MmTimeline MmTimeline;

/* Called on each frame of an animation, including the last, before @widget is laid out. */
typedef void (*MmTimelineFunc) (GtkWidget *widget);

/* Returns a timeline for @widget, which must outlive it. */
MmTimeline *mm_timeline_new (GtkWidget *widget, MmTimelineFunc on_frame);
void mm_timeline_free (MmTimeline *self);

/* Keeps frames coming for the next @duration_ms. Returns FALSE, and only redraws the widget, if the
 * user has turned animations off or the widget is not on screen. */
gboolean mm_timeline_animate (MmTimeline *self, int duration_ms);

/* Draws one more frame, even if animations are off. It may be called while drawing. */
void mm_timeline_request_frame (MmTimeline *self);

gboolean mm_timeline_is_running (const MmTimeline *self);

/* Returns the present time. While the timeline runs, it changes only from one frame to the next. */
gint64 mm_timeline_get_time (const MmTimeline *self);

/* Returns how much of an animation that begins at @start and lasts @duration_ms has passed, from 0
 * to 1. It is always 1 while the timeline is not running. */
double mm_timeline_get_progress (const MmTimeline *self, gint64 start, int duration_ms);

/* For tests: replaces the real clock with @time, which is positive, and advances to it. */
void mm_timeline_set_time (MmTimeline *self, gint64 time);
