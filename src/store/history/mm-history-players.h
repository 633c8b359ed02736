/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history-entry.h"

/* The players' names in an array of MmHistoryEntry. Only unassisted wins have one.
 *
 * A game is stored before its player can type a name, and what is stored is never rewritten. So a
 * name is stored as a further entry, called a naming, that has no result and holds only the game's
 * finishing time and the player. */

MmHistoryEntry mm_history_naming_new (const MmHistoryEntry *game);

/* Gives each of @games the player of the last of @namings that refers to it. */
void mm_history_apply_namings (GArray *games, const GArray *namings);

/* Returns the name on the latest unassisted win, which may be empty. It belongs to @entries. */
const char *mm_history_get_last_player (const GArray *entries);

/* Returns the names in use, in alphabetical order. Free them with g_strfreev(). */
GStrv mm_history_list_players (const GArray *entries);

/* Returns a new array of the games of @player. */
GArray *mm_history_select_player (const GArray *entries, const char *player);
