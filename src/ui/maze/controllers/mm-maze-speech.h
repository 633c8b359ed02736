/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"

/* Tells a screen reader of a new maze, a wall, a pause and an edit. The view speaks each step. */
#define MM_TYPE_MAZE_SPEECH (mm_maze_speech_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeSpeech, mm_maze_speech, MM, MAZE_SPEECH, MmPageController)
