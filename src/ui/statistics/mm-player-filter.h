/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The choice between everyone's games and one player's. It shows only while a name is in use.
 *
 * Signal: "changed", when the user makes another choice. */
#define MM_TYPE_PLAYER_FILTER (mm_player_filter_get_type ())
G_DECLARE_FINAL_TYPE (MmPlayerFilter, mm_player_filter, MM, PLAYER_FILTER, GtkBox)

/* Offers the players in the MmHistoryEntry array @entries, and keeps the choice if it can. */
void mm_player_filter_update (MmPlayerFilter *self, const GArray *entries);

/* Returns the chosen name, which belongs to @self, or NULL for everyone. */
const char *mm_player_filter_get_player (MmPlayerFilter *self);
