/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-metrics.h"
#include "mm-status-bar.h"

/* The names, explanations and formatted values of the metrics by which players judge a game. */
typedef enum
{
  MM_METRIC_TIME,
  MM_METRIC_3BV,
  MM_METRIC_SPEED,
  MM_METRIC_CLICKS,
  MM_METRIC_EFFICIENCY,
  MM_METRIC_OPENINGS,
  MM_METRIC_ISLANDS,
  MM_METRIC_ZINI,
  MM_N_METRICS,
} MmMetric;

/* These are translated. */
const char *mm_metric_get_title (MmMetric metric);
const char *mm_metric_get_meaning (MmMetric metric);

/* Returns the value of @metric, which is at most MM_METRIC_EFFICIENCY. Free it with g_free(). */
char *mm_metric_format (MmMetric metric, const MmScore *score);

/* Shows how a game ended on @bar, with its figures. A win is of the kind @win; a loss is explained
 * by a translated @verdict, which may be NULL. */
void
mm_metric_say_result (MmStatusBar *bar, const MmScore *score, MmWinKind win, const char *verdict);
