/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-lessons.h"
#include "mm-review.h"

/* These return the miniature boards of Learn's cards, as rows for mm_board_picture_draw(). Free
 * them with g_strfreev(). */

GStrv mm_card_picture_for_pattern (MmPattern pattern);
GStrv mm_card_picture_for_lesson (const MmLesson *lesson);

/* Shows the cells of @board round @cell, or round its middle for MM_NO_CELL. */
GStrv mm_card_picture_for_board (MmBoard *board, MmCell cell);

/* Shows how the game of @record ended. */
GStrv mm_card_picture_for_record (const MmRecord *record);
