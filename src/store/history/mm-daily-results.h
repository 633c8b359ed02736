/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history-entry.h"

/* How one day's puzzle went. It is zeroed if the puzzle was never finished. */
typedef struct
{
  gboolean played;
  gboolean won;        /* at any attempt, on any day */
  gboolean won_on_day; /* which is what counts for the streak */

  /* If the first attempt was won, it gives the day's time. */
  gboolean has_time;
  guint32 time_ms;
  gboolean assisted;
} MmDailyResult;

/* The results of one game's daily puzzles, as the history stood when they were collected. */
typedef struct _MmDailyResults MmDailyResults;

MmDailyResults *mm_daily_results_new (const GArray *entries, MmHistoryKind kind);
void mm_daily_results_free (MmDailyResults *self);

MmDailyResult mm_daily_results_get (const MmDailyResults *self, MmDay day);

/* Returns the number of days in a row that were won on the day, up to @today, or up to the day
 * before while @today is not won. */
guint mm_daily_results_get_streak (const MmDailyResults *self, MmDay today);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmDailyResults, mm_daily_results_free)
