/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-advisor.h"
#include "mm-layout.h"

/* Is called with each position that the advisor is about to be asked about. */
typedef void (*MmAutoplayWatcher) (const MmPosition *position, gpointer data);

/* Plays @layout from its start as @advisor says, and returns whether it was won. @watcher may be
 * NULL. */
gboolean mm_autoplay_game (MmAdvisor *advisor,
                           const MmLayout *layout,
                           MmAutoplayWatcher watcher,
                           gpointer data);

/* Returns the first click that does best under @rule. */
MmCell mm_autoplay_get_start (MmBoardSize size, MmRule rule);

/* Generates @n_games under @rule, plays them under @guesses on up to @jobs threads, and sets @wins,
 * which does not depend on
 * @jobs. Fails as mm_layout_generate() does. @progress may be NULL. */
gboolean mm_autoplay_run (MmBoardSize size,
                          MmRule rule,
                          MmGuessRule guesses,
                          guint64 seed,
                          guint n_games,
                          guint jobs,
                          guint *wins,
                          MmProgress *progress,
                          GError **error);

/* Returns the layout of game number @index in the series of @seed, and leaves in @random that
 * game's stream of numbers. Fails as mm_layout_generate() does. */
MmLayout *mm_autoplay_deal (MmBoardSize size,
                            MmRule rule,
                            guint64 seed,
                            guint index,
                            MmRandom *random,
                            GError **error);

/* Returns how far the win rate is from the farther end of its 95% Wilson score interval, in
 * percentage points. Unlike the normal approximation, it is not 0 when all games end alike. */
double mm_autoplay_get_margin (guint wins, guint n_games);
