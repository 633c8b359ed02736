/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-daily-results.h"

/* These put the results of daily puzzles into words. Free them with g_free(). */

/* Returns a phrase such as "Cleared in 41.27 s" or "Not played yet". */
char *mm_daily_describe_result (MmDailyResult result);

/* Returns a phrase such as "3 days in a row". */
char *mm_daily_describe_streak (guint streak);

/* Returns the sentences that follow a win of the puzzle of @day, which is among @entries. */
char *mm_daily_describe_win (const GArray *entries, MmHistoryKind kind, MmDay day, MmDay today);

/* Returns the result of @day as one line to share, which gives nothing of the puzzle away. */
char *mm_daily_share (const MmDailyResults *results, MmHistoryKind kind, MmDay day);
