/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"
#include "mm-picture-lattice.h"

/* What the blocks of a picture held besides walls and floor. */
typedef struct
{
  MmMazeCell unclear; /* the block that made the reading fail */
  guint n_drawn_on;   /* free blocks with some ink in them, such as a letter */
} MmBlockReport;

/* Returns the walls that @ink shows on @lattice, or NULL if a block is neither clearly wall nor
 * clearly floor. Where a mark hides a block, it is as in @original, or free if that is NULL. */
MmMazeGrid *mm_blocks_read (const MmInk *ink,
                            const MmLattice *lattice,
                            const MmMazeGrid *original,
                            MmBlockReport *report);

/* A border in the colour of the walls closes the gaps in the outer wall of @grid, and leaves a
 * notch where each was. If there are exactly two notches, this opens them and returns TRUE. */
gboolean mm_blocks_open_notches (MmMazeGrid *grid, const MmInk *ink, const MmLattice *lattice);
