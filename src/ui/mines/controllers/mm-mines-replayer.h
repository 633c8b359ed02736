/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-messages.h"

/* Shows the controls of a replay, and marks the guesses that were made while a safe cell existed.
 * Actions: replay, next-guess, play-from-here, show-game. */
#define MM_TYPE_MINES_REPLAYER (mm_mines_replayer_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesReplayer, mm_mines_replayer, MM, MINES_REPLAYER, MmPageController)
