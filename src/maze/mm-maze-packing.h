/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

G_BEGIN_DECLS

/* Rows, columns, then the blocks in reading order, four to a byte from the low bits. */
#define MM_PACKED_GRID_TYPE G_VARIANT_TYPE ("(qqay)")

/* Returns a floating MM_PACKED_GRID_TYPE. */
GVariant *mm_maze_pack (const MmMazeGrid *grid);

/* Returns the grid that @packed holds, or NULL if it is of another type or is no valid grid. */
MmMazeGrid *mm_maze_unpack (GVariant *packed);

/* Sets the MM_READ_ERROR for any part of a saved maze that makes no sense. */
void mm_maze_set_damage_error (GError **error);

G_END_DECLS
