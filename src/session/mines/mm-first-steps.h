/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-game.h"
#include "mm-layout-generator.h"

/* First Steps is a small, easy game for a child. Unlike a level it has a rule of its own, No
 * Guessing, and the window shows it with large cells and without a clock. */

#define MM_FIRST_STEPS_NAME "first-steps" /* in the key "mines-level" and the action "level" */

extern const MmGameSetup mm_first_steps_setup;

/* Returns whether games of @size under @rule are First Steps. */
gboolean mm_first_steps_matches (MmBoardSize size, MmRule rule);

/* Returns whether @game, which may be NULL, is First Steps. */
gboolean mm_first_steps_is_game (MmGame *game);

/* As mm_layout_generate(). The first click often clears so small a board, or nearly, so this draws
 * layouts until one leaves several cells to find. */
MmLayout *mm_first_steps_generate (const MmLayoutGeneratorRequest *request,
                                   MmRandom *random,
                                   MmProgress *progress,
                                   GError **error);
