/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-sheet.h"

G_BEGIN_DECLS

/* Returns the share, from 0 to 1, of a sheet's cells that hold its two commonest symbols. */
double mm_maze_sheet_get_purity (const MmMazeSheet *self);

/* Works out what the symbols of a finished sheet mean, and turns its cells into the maze. Fails
 * with MM_READ_ERROR_UNRECOGNIZED if they are nothing like a maze's. */
MmMazeReading *mm_maze_sheet_interpret (MmMazeSheet *self, GError **error);

G_END_DECLS
