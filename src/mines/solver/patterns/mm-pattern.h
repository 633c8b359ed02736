/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-grade.h"

/* The names by which players know deductions, from the simplest to the hardest. */
typedef enum
{
  MM_PATTERN_NONE, /* a guess, or anything else that is not a deduction */
  MM_PATTERN_ALL_MINES,
  MM_PATTERN_ALL_SAFE,
  MM_PATTERN_1_1,
  MM_PATTERN_1_1_PLUS,
  MM_PATTERN_1_2,
  MM_PATTERN_1_2_PLUS,
  MM_PATTERN_1_2_C,
  MM_PATTERN_1_2_C_PLUS,
  MM_PATTERN_1_2_1,
  MM_PATTERN_1_2_2_1,
  MM_PATTERN_HOLE_1,
  MM_PATTERN_HOLE_2,
  MM_PATTERN_HOLE_3,
  MM_PATTERN_TRIANGLE_1,
  MM_PATTERN_TRIANGLE_2,
  MM_PATTERN_TRIANGLE_3,
  MM_PATTERN_TRIANGLE_4,
  MM_PATTERN_TRIANGLE_5,
  MM_PATTERN_PAIR,
  MM_PATTERN_1_3_1_CORNER,
  MM_PATTERN_2_2_2_CORNER,
  MM_PATTERN_2_BETWEEN_1S,
  MM_PATTERN_T_SHAPE,
  MM_PATTERN_CHAIN,
  MM_PATTERN_MINE_COUNT,
} MmPattern;

#define MM_PATTERN_FIRST MM_PATTERN_ALL_MINES
#define MM_N_PATTERNS (MM_PATTERN_MINE_COUNT + 1)

/* Returns the name of @pattern on the command line and in files, such as "1-2-1". */
const char *mm_pattern_get_key (MmPattern pattern);

/* Returns the pattern with that @key, or MM_PATTERN_NONE. */
MmPattern mm_pattern_find (const char *key);

/* Returns the translated name of @pattern. */
const char *mm_pattern_get_title (MmPattern pattern);

/* Returns the grade of the easiest step that @pattern offers. */
MmGrade mm_pattern_get_grade (MmPattern pattern);

/* Returns the shape of @pattern as rows with a slash between them, or NULL if it has no fixed
 * shape. A digit is the mines that a number still lacks, `?` a covered cell, `*` a covered mine,
 * `s` a covered safe cell, and `.` a cell that is open, a known mine or off the board. No other
 * covered cell touches the digits. */
const char *mm_pattern_get_rows (MmPattern pattern);
