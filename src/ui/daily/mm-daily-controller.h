/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-day.h"
#include "mm-page-controller.h"

/* The actions "daily" and "daily-calendar" of either game's page. Both start a puzzle through the
 * page's own action "daily-date". */
#define MM_TYPE_DAILY_CONTROLLER (mm_daily_controller_get_type ())
G_DECLARE_FINAL_TYPE (MmDailyController,
                      mm_daily_controller,
                      MM,
                      DAILY_CONTROLLER,
                      MmPageController)

/* Reads the parameter of "daily-date". If it is no date, or one still to come, says so in @bar and
 * returns 0. */
MmDay mm_daily_read_parameter (GVariant *date, MmStatusBar *bar);
