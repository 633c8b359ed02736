/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-game.h"

/* First Steps is a small, easy game for a child. Unlike a level it has a rule of its own, No
 * Guessing, and the window shows it with large cells and without a clock. */

#define MM_FIRST_STEPS_NAME "first-steps" /* in the key "mines-level" and the action "level" */

extern const MmGameSetup mm_first_steps_setup;

/* Returns whether games of @size under @rule are First Steps. */
gboolean mm_first_steps_matches (MmBoardSize size, MmRule rule);

/* Returns whether @game, which may be NULL, is First Steps. */
gboolean mm_first_steps_is_game (MmGame *game);
