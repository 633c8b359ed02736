/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history.h"

#include <gtk/gtk.h>

/* The Statistics window. It opens on an overview of one kind of game, which leads to the list of
 * those games.
 *
 * Signals, after any of which it closes: "replay" (const MmRecord *), "retry" (MmLayout *), and
 * "play" (MmHistoryKind), when the user accepts the invitation to a first game. */
#define MM_TYPE_STATISTICS_WINDOW (mm_statistics_window_get_type ())
G_DECLARE_FINAL_TYPE (MmStatisticsWindow, mm_statistics_window, MM, STATISTICS_WINDOW, GtkWindow)

/* Creates the window above @parent, showing the games of @kind first. It is not yet presented. */
MmStatisticsWindow *
mm_statistics_window_new (GtkWindow *parent, MmHistory *history, MmHistoryKind kind);
