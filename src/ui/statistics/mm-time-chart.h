/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A chart of times in the order in which they were made: a dot for each, a line for their moving
 * average, and a star for the best. */
#define MM_TYPE_TIME_CHART (mm_time_chart_get_type ())
G_DECLARE_FINAL_TYPE (MmTimeChart, mm_time_chart, MM, TIME_CHART, GtkDrawingArea)

/* Returns how many of @n_times the moving average spans. */
guint mm_time_chart_get_window (guint n_times);

/* Shows @times, an array of double milliseconds, and keeps a reference to it. */
void mm_time_chart_set_times (MmTimeChart *self, GArray *times);
