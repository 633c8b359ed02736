/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-game.h"
#include "mm-grade.h"

G_BEGIN_DECLS

/* The kind of game that New starts, which the settings keep. */

/* Returns it, within the limits whatever the settings hold. */
MmGameSetup mm_game_settings_get (void);

/* Makes @setup the choice. A size that is no level's becomes the custom size. */
void mm_game_settings_set (const MmGameSetup *setup);

/* Turns No Guessing on, or goes back to the rule that was the choice before it. */
void mm_game_settings_set_no_guess (gboolean no_guess);

/* Returns the custom size, whether it is the choice or not. */
MmBoardSize mm_game_settings_get_custom_size (void);

/* Returns a new game of the chosen kind. */
MmGame *mm_game_settings_create_game (void);

G_END_DECLS
