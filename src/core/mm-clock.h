/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A stopwatch. It never reads the time itself: @now is in microseconds on any monotonic scale,
 * such as g_get_monotonic_time(). A zeroed clock is stopped at 0. */
typedef struct
{
  gint64 accumulated;
  gint64 started_at;
  gboolean running;
} MmClock;

/* Stops the clock and makes it read @elapsed_ms. */
void mm_clock_reset (MmClock *self, gint64 elapsed_ms);

/* Starts or resumes the clock, unless it is running. */
void mm_clock_start (MmClock *self, gint64 now);

/* Stops the clock and keeps its reading. */
void mm_clock_stop (MmClock *self, gint64 now);

/* Returns the reading in milliseconds. */
gint64 mm_clock_read (const MmClock *self, gint64 now);

/* Returns whole seconds as "0:41" or "1:02:03". Free it with g_free(). */
char *mm_clock_format (gint64 elapsed_ms);

/* Returns the time to the hundredth in the user's locale, as "41.27 s" or, from 100 seconds on,
 * "1:41.27". Free it with g_free(). */
char *mm_clock_format_precise (gint64 elapsed_ms);
