/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"

/* Turns keys and the pointer into moves of the ball. Keys count wherever they are pressed in the
 * page, unless the focused control uses them. Actions: restart, undo, redo, pause. */
#define MM_TYPE_MAZE_PLAY_INPUT (mm_maze_play_input_get_type ())
G_DECLARE_FINAL_TYPE (MmMazePlayInput, mm_maze_play_input, MM, MAZE_PLAY_INPUT, MmPageController)

/* Stops the ball, as if the player had released every key and button. */
void mm_maze_play_input_release (MmMazePlayInput *self);
