/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mm-game.h"
#include "mm-grade.h"

/* These read and write the kind of game that New starts: its size, rule and grade. */

/* Returns a valid setup, whatever @settings hold. */
MmGameSetup mm_game_settings_get (GSettings *settings);

/* Stores @setup. If no level has its size, that becomes the custom size. An open start turns
 * Ranked off. */
void mm_game_settings_set (GSettings *settings, const MmGameSetup *setup);

/* Chooses the level called @name, First Steps, or for any other name the custom size. */
void mm_game_settings_set_level (GSettings *settings, const char *name);

/* Tells whether the Ranked preset is on. It makes an open start a safe one and Beginner 8 × 8,
 * without changing what is stored for either. */
gboolean mm_game_settings_is_ranked (GSettings *settings);

/* Returns the size that @level has under @settings. */
MmBoardSize mm_game_settings_get_level_size (GSettings *settings, const MmLevel *level);

/* Returns the level that has @size under @settings, or NULL. */
const MmLevel *mm_game_settings_find_level (GSettings *settings, MmBoardSize size);

/* Returns the rule for the levels and the custom size, which First Steps leaves as it is. */
MmRule mm_game_settings_get_rule (GSettings *settings);

/* Stores @rule, which is not one with a fixed layout. First Steps has no choice of rule, so it
 * gives way to Beginner. */
void mm_game_settings_set_rule (GSettings *settings, MmRule rule);

/* Goes back to the classic rule, a safe start or an open one, that was chosen last. */
void mm_game_settings_set_classic (GSettings *settings);

/* Turns No Guessing on, or goes back from it to the classic rule. */
void mm_game_settings_set_no_guess (GSettings *settings, gboolean no_guess);

/* Returns the custom size, even while a level is chosen. */
MmBoardSize mm_game_settings_get_custom_size (GSettings *settings);

/* Returns the level that a win on @setup leads to, or NULL after Expert or a custom size. */
const MmLevel *mm_game_setup_find_next_level (const MmGameSetup *setup);
