/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-rating.h"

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

/* These are translated. */
const char *mm_rating_get_title (MmRating rating);
const char *mm_rating_get_meaning (MmRating rating);

/* Returns the value of @rating, or NULL if the game has none. Free it with g_free(). */
char *mm_rating_format (MmRating rating, const MmScore *score, MmBoardSize size);

/* Returns all the ratings that the game has, as one line. Free it with g_free(). */
char *mm_rating_summarize (const MmScore *score, MmBoardSize size);
