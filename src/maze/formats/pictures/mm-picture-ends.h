/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-parsed-maze.h"
#include "mm-picture-check.h"
#include "mm-picture-lattice.h"
#include "mm-picture-marks.h"

/* Gives @maze its start and exits, from the @marks of @ink or else from the gaps in @outer_wall.
 * What was guessed or ignored is added to its `left_out`. Fails with MM_READ_ERROR if the
 * marks are ambiguous or hide walls. */
gboolean mm_picture_place_ends (MmParsedMaze *maze,
                                const MmInk *ink,
                                const MmLattice *lattice,
                                GArray *marks,
                                const MmOuterWall *outer_wall,
                                GError **error);
