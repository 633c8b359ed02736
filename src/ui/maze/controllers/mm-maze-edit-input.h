/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"

/* Turns keys and the pointer into strokes of the editor, and says in the bar whether the exit can
 * be reached. Actions: tool ("wall", "free", "start" or "exit"), and play, which ends editing. */
#define MM_TYPE_MAZE_EDIT_INPUT (mm_maze_edit_input_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeEditInput, mm_maze_edit_input, MM, MAZE_EDIT_INPUT, MmPageController)
