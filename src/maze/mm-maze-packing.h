/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

/* The compact form of a grid in saved games and in the undo history. It holds the rows, the
 * columns, and then the blocks in reading order, four to a byte from the low bits. */
#define MM_PACKED_GRID_TYPE G_VARIANT_TYPE ("(qqay)")

/* Returns a floating MM_PACKED_GRID_TYPE or, for a maze with a tiling, a tuple that holds one. */
GVariant *mm_maze_pack (const MmMazeGrid *grid);

/* Returns the grid that @packed holds, or NULL if it is of another type or is no valid grid. */
MmMazeGrid *mm_maze_unpack (GVariant *packed);
