/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-layout.h"
#include "mm-position.h"

/* Deduction by brute force, on boards of up to 64 cells. A set of cells has a bit for each. */

#define MM_TEST_CELL(index) ((guint64) 1 << (index))
#define MM_TEST_ALL_CELLS G_MAXUINT64

typedef struct
{
  guint64 safe;
  guint64 mines;
} MmTestCertain;

/* Returns the covered cells of @position that the open cells among @numbers prove, with the mine
 * count if @with_count, by listing every arrangement. */
MmTestCertain
mm_test_find_certain (const MmPosition *position, guint64 numbers, gboolean with_count);

/* Returns what is proved by any @size numbers or fewer, without the mine count. */
MmTestCertain mm_test_find_certain_by (const MmPosition *position, int size);

/* Returns a small position with a random part of its safe cells open, and gives its @layout. */
MmPosition *mm_test_scatter_position (MmRandom *random, MmLayout **layout);

/* Returns the position drawn by @rows, a slash between them: digits, and anything else covered. */
MmPosition *mm_test_sketch_position (const char *rows, int mines);

/* Returns a byte for each cell of @rows, which is 1 at an `F`. Free it with g_free(). */
guint8 *mm_test_sketch_flags (const char *rows);
