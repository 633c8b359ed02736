/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history.h"
#include "mm-review.h"

#define MM_N_RECENT_GAMES 30

/* The reviews of the history's latest Minesweeper games, which are worked out in a thread.
 *
 * Signal: "changed", when new reviews are in. */
#define MM_TYPE_RECENT_GAMES (mm_recent_games_get_type ())
G_DECLARE_FINAL_TYPE (MmRecentGames, mm_recent_games, MM, RECENT_GAMES, GObject)

MmRecentGames *mm_recent_games_new (MmHistory *history);

/* Starts to review the latest games, unless the history is as it was the last time. */
void mm_recent_games_refresh (MmRecentGames *self);

/* Returns the MmReview of each game, the latest first. The array belongs to @self. */
GPtrArray *mm_recent_games_get_reviews (MmRecentGames *self);
