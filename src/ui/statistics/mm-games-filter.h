/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-history-entry.h"

/* Two drop-downs that narrow the list of games by size and rule, and by result.
 *
 * Signal: "changed", when the user chooses. */
#define MM_TYPE_GAMES_FILTER (mm_games_filter_get_type ())
G_DECLARE_FINAL_TYPE (MmGamesFilter, mm_games_filter, MM, GAMES_FILTER, GtkBox)

/* Offers the choices that suit the games of @kind among @entries, and lets all of them through. */
void mm_games_filter_reset (MmGamesFilter *self, const GArray *entries, MmHistoryKind kind);

/* Tells whether @entry, which is of that kind, passes the filter. */
gboolean mm_games_filter_accepts (MmGamesFilter *self, const MmHistoryEntry *entry);
