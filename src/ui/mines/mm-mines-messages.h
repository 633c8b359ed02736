/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-view.h"
#include "mm-page-controller.h"

/* These are the ways in which the Minesweeper controllers answer the player. */

/* The owner of the bar while a game is in progress and there is nothing to say. */
#define MM_MINES_IDLE_OWNER(controller) ((controller)->session)

/* Shows @text on the bar, with a Close button if a replay or a position hides the game. */
void mm_mines_say (MmPageController *controller, MmStatusBarKind kind, const char *text);

/* Marks @hint, which it takes, on the board, and tells the session which mines it has shown. */
void mm_mines_show_hint (MmPageController *controller, MmHint *hint);

/* Does the same, and explains the hint on the bar. */
void mm_mines_explain_hint (MmPageController *controller, MmHint *hint);

/* Marks @clue, an MM_HINT_CLUE that it takes, and says on the bar where to look and for what. */
void mm_mines_give_clue (MmPageController *controller, MmHint *clue);

/* Tells a screen reader where the cells of @hint are, which the board shows to others. */
void mm_mines_speak_hint (MmPageController *controller, const MmHint *hint);

/* Adds a button to the bar that opens the lesson on @pattern. */
void mm_mines_offer_lesson (MmPageController *controller, MmPattern pattern);

/* Says how the game or replay that shows has ended, with @score. A win is ranked, and a loss is
 * explained by the translated @verdict, which may be NULL. The caller adds the buttons. */
void mm_mines_say_result (MmPageController *controller, const MmScore *score, const char *verdict);
