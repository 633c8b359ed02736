/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A date, as the Julian day of GDate: 1 January of the year 1 is day 1. 0 stands for no date. */
typedef guint32 MmDay;

/* 31 December 9999. */
#define MM_LAST_DAY 3652059

/* Returns the date in the local time zone. */
MmDay mm_day_today (void);

/* Reads a date of the form YYYY-MM-DD. Fails with MM_READ_ERROR, quoting @text. */
gboolean mm_day_parse (const char *text, MmDay *day, GError **error);

/* Returns @day as YYYY-MM-DD. Free it with g_free(). */
char *mm_day_to_iso (MmDay day);

/* Returns @day in a @format of g_date_time_format(). Free it with g_free(). */
char *mm_day_format (MmDay day, const char *format);

/* Returns the format for a date in a table or under a title, where there is little room. */
const char *mm_day_get_short_format (void);

/* Returns @day in translated words, with its weekday. Free it with g_free(). */
char *mm_day_describe (MmDay day);

GDate mm_day_to_date (MmDay day);

/* Returns 0 for a Monday, up to 6 for a Sunday. */
static inline int
mm_day_get_weekday (MmDay day)
{
  return (int) ((day - 1) % 7);
}

/* Returns the seed of the day's puzzles, which is the number YYYYMMDD. */
guint64 mm_day_get_seed (MmDay day);
