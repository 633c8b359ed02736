/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-layout.h"
#include "mm-position.h"

/* Reads @text, which must be a `.mine` position. */
MmPosition *mm_test_odds_parse (const char *text);

/* Returns a random position that some layout fits, where each safe cell is open with a chance of
 * @percent. */
MmPosition *mm_test_odds_scatter (MmBoardSize size, guint percent, MmRandom *random);

/* Returns every layout that fits @position, of 32 cells at most, by trying them all. Each is a
 * guint32 with a bit a cell. */
GArray *mm_test_odds_list_layouts (const MmPosition *position);

/* Returns the number that @cell shows in such a @layout, or MM_LAYOUT_MINE. */
int mm_test_odds_show (const MmPosition *position, guint32 layout, int cell);

/* Returns @layout, of 32 cells at most, in the form of mm_test_odds_list_layouts(). */
guint32 mm_test_odds_pack (const MmLayout *layout);

/* Asserts that @drawn holds only members of @fitting, and each about equally often. Both are arrays
 * of guint32. */
void mm_test_odds_assert_uniform (const GArray *drawn, const GArray *fitting);
