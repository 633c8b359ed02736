/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-messages.h"

/* Judges the moves of a Forgiving, Strict or Coach game in a thread, and says what became of a
 * guess. */
#define MM_TYPE_MINES_GUESSES (mm_mines_guesses_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesGuesses, mm_mines_guesses, MM, MINES_GUESSES, MmPageController)
