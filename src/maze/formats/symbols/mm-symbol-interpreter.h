/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-parsed-maze.h"
#include "mm-symbol-grid.h"

G_BEGIN_DECLS

/* Returns the share, from 0 to 1, of a table's cells that hold its two commonest symbols. */
double mm_symbol_grid_get_purity (const MmSymbolGrid *self);

/* Works out what the symbols of a finished table mean, and turns its cells into the maze. Fails
 * with MM_READ_ERROR_UNRECOGNIZED if they are nothing like a maze's. */
MmParsedMaze *mm_symbol_grid_interpret (MmSymbolGrid *self,
                                        const MmMazeSymbols *imposed,
                                        gboolean exact,
                                        GError **error);

G_END_DECLS
