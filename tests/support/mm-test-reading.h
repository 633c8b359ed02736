/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-format.h"

/* Returns @grid as digits with a slash between rows, "111/203/111". Free it with g_free(). */
char *mm_test_spell_grid (const MmMazeGrid *grid);

/* Returns the only maze in @text, which must be readable. */
MmParsedMaze *mm_test_read_maze_text (const char *text);
