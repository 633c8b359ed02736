/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Converts between a maze of blocks and the same maze with the square tiling. */

#pragma once

#include "mm-maze-grid.h"

/* Returns the rooms of @grid, or NULL unless it is a lattice with one start and one exit in
 * different rooms. An end in the outer wall moves to the room beside it. */
MmMazeGrid *mm_maze_lattice_to_rooms (const MmMazeGrid *grid);

/* Returns any @grid as a maze with a tiling. Blocks that are no lattice become a room each. Fails
 * with G_IO_ERROR_NOT_SUPPORTED unless there is one start and one exit and the size is within
 * MM_TILING_MAX_CELLS. */
MmMazeGrid *mm_maze_to_rooms (MmMazeGrid *grid, GError **error);

/* Returns any @grid as a maze of blocks. Fails with G_IO_ERROR_NOT_SUPPORTED unless it has plain
 * square rooms. */
MmMazeGrid *mm_maze_to_blocks (MmMazeGrid *grid, GError **error);
