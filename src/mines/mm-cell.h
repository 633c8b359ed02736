/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A cell's address: column and row, from 0 at the top left. */
typedef struct
{
  int x;
  int y;
} MmCell;

/* An address that is on no board. */
#define MM_NO_CELL ((MmCell){ -1, -1 })

/* A rectangle of cells; empty if its width is 0. */
typedef struct
{
  int x;
  int y;
  int width;
  int height;
} MmCellRect;

static inline gboolean
mm_cell_equal (MmCell a, MmCell b)
{
  return a.x == b.x && a.y == b.y;
}

/* Returns whether @cell is on a board of @width by @height. */
static inline gboolean
mm_cell_is_within (MmCell cell, int width, int height)
{
  return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
}
