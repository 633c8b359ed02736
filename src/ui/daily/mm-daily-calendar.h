/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"
#include "mm-history-entry.h"

/* A month of one game's daily puzzles with their results, from which one is chosen to play. */
#define MM_TYPE_DAILY_CALENDAR (mm_daily_calendar_get_type ())
G_DECLARE_FINAL_TYPE (MmDailyCalendar, mm_daily_calendar, MM, DAILY_CALENDAR, MmDialog)

/* Creates a calendar on which @day is selected. */
MmDialog *mm_daily_calendar_new (MmHistoryKind kind, MmDay day);

/* Returns the selected day, which is today at the latest. */
MmDay mm_daily_calendar_get_day (MmDailyCalendar *self);
