/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-view.h"
#include "mm-page-controller.h"

/* These are the ways in which the Minesweeper controllers answer the player. */

/* Shows @text on the bar, with a Close button if a replay or a position hides the game. */
void mm_mines_say (MmPageController *controller, MmStatusBarKind kind, const char *text);

/* Marks @hint, which it takes, on the board, and tells the session which mines it has shown. */
void mm_mines_show_hint (MmPageController *controller, MmHint *hint);
