/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-messages.h"

/* Starts games, and finds a no-guess layout in the background when a first click needs one.
 * Actions: new, restart, level (s), no-guess, new-no-guess, custom. */
#define MM_TYPE_MINES_NEW_GAME (mm_mines_new_game_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesNewGame, mm_mines_new_game, MM, MINES_NEW_GAME, MmPageController)
