/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"

/* Plays a sound for each of the player's moves, and for the end of a game. */
#define MM_TYPE_MINES_SOUNDS (mm_mines_sounds_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesSounds, mm_mines_sounds, MM, MINES_SOUNDS, MmPageController)
