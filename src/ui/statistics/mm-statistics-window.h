/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history.h"

#include <gtk/gtk.h>

/* The Statistics window: an overview and the list of games, for either kind of game.
 *
 * Signals, after either of which it closes: "replay" (const MmRecord *) and "retry" (MmLayout *).
 */
#define MM_TYPE_STATISTICS_WINDOW (mm_statistics_window_get_type ())
G_DECLARE_FINAL_TYPE (MmStatisticsWindow, mm_statistics_window, MM, STATISTICS_WINDOW, GtkWindow)

/* Creates the window above @parent, showing the games of @kind first. It is not yet presented. */
MmStatisticsWindow *
mm_statistics_window_new (GtkWindow *parent, MmHistory *history, MmHistoryKind kind);
