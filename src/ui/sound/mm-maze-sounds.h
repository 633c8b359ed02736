/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"

/* Plays a sound for each of the player's steps, and at the exit. */
#define MM_TYPE_MAZE_SOUNDS (mm_maze_sounds_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeSounds, mm_maze_sounds, MM, MAZE_SOUNDS, MmPageController)
