/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history-entry.h"

#include <gtk/gtk.h>

/* The figures and the chart of one size and rule, above the best times of them all. */
#define MM_TYPE_STATISTICS_OVERVIEW (mm_statistics_overview_get_type ())
G_DECLARE_FINAL_TYPE (MmStatisticsOverview, mm_statistics_overview, MM, STATISTICS_OVERVIEW, GtkBox)

/* Shows the games of @kind in @entries, starting with the category that was played last. With
 * @only_wins, as for one player, it leaves out the figures that would need the other games. */
void mm_statistics_overview_show (MmStatisticsOverview *self,
                                  const GArray *entries,
                                  MmHistoryKind kind,
                                  gboolean only_wins);
