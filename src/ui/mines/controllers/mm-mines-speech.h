/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"

/* Tells a screen reader what happens on the board: a new game, each move, a pause and a peek. */
#define MM_TYPE_MINES_SPEECH (mm_mines_speech_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesSpeech, mm_mines_speech, MM, MINES_SPEECH, MmPageController)
