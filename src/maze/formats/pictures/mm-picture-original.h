/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"
#include "mm-picture-lattice.h"

/* What a picture that this program exported showed when it was made. */
typedef struct
{
  const MmMazeGrid *grid;
  MmLattice lattice;
  double symbol_size; /* the width of the start and of an exit, in pixels */
} MmPictureOriginal;

/* Returns the maze that @ink shows now. Its walls are read from the pixels, and @self supplies only
 * what they cannot show: the blocks under the ends and the solution. Returns NULL if the ends were
 * changed, or if the walls no longer lie on the lattice. */
MmMazeGrid *mm_picture_original_reread (const MmPictureOriginal *self, MmInk *ink);
