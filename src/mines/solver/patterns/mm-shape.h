/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-cell.h"
#include "mm-pattern.h"

#define MM_SHAPE_N_ORIENTATIONS 8
#define MM_SHAPE_MAX_SIDE 6
#define MM_SHAPE_MAX_NUMBERS 4

typedef struct
{
  MmCell cell;
  int needed;     /* the mines that it lacks */
  guint8 covered; /* the mask of its covered neighbours */
} MmShapeNumber;

/* A pattern's shape in one orientation. Its cells count from its top left corner. */
typedef struct
{
  MmPattern pattern;
  int width;
  int height;
  char symbols[MM_SHAPE_MAX_SIDE][MM_SHAPE_MAX_SIDE]; /* by row, as in mm_pattern_get_rows() */
  int n_covered;
  int n_numbers;
  MmShapeNumber numbers[MM_SHAPE_MAX_NUMBERS]; /* in the order of the pattern's rows */
} MmShape;

/* Returns the shape of @pattern turned and mirrored, or NULL if it has none. Orientation 0 is the
 * shape as it is written. */
const MmShape *mm_shape_get (MmPattern pattern, int orientation);

/* Returns the symbol at @cell, which is `.` outside the shape. */
char mm_shape_get_symbol (const MmShape *self, MmCell cell);

static inline gboolean
mm_shape_symbol_is_covered (char symbol)
{
  return symbol == '?' || symbol == '*' || symbol == 's';
}

/* Tells whether the shape proves a cell with this symbol to be safe or a mine. */
static inline gboolean
mm_shape_symbol_is_decided (char symbol)
{
  return symbol == '*' || symbol == 's';
}
