/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-metrics.h"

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

/* Returns 3BV, speed, clicks and efficiency as one line. Free it with g_free(). */
char *mm_metric_summarize (const MmScore *score);
