/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-scene.h"

/* Returns what a screen reader says for @cell, such as "Column 3, row 2: flag". Free it with
 * g_free(). */
char *mm_mines_accessible_text (const MmBoardScene *look, MmCell cell);
