/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-scene.h"

/* What a screen reader says about a move. Each function returns translated text, to free with
 * g_free(). */

/* Returns how the board of @scene differs from the tiles @before, such as "8 cells opened, in
 * columns 1 to 4 and rows 1 to 2", or "" if it does not. Cells are placed relative to @cursor. */
char *mm_mines_describe_changes (const MmBoardScene *scene, const guint8 *before, MmCell cursor);

/* Returns why @move has changed nothing on @board, or NULL if it was made off the board. */
char *mm_mines_describe_refusal (MmBoard *board, const MmMove *move);
