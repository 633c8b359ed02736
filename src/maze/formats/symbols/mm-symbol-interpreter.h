/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-parsed-maze.h"
#include "mm-symbol-grid.h"

G_BEGIN_DECLS

/* Returns the share, from 0 to 1, of a table's cells that hold its two commonest symbols. */
double mm_symbol_grid_get_purity (const MmSymbolGrid *self);

/* Works out what the symbols of a finished table mean, and takes its cells for the maze. @imposed
 * overrules the guess. With @exact, the symbols are the classroom's digits and nothing is guessed.
 * Fails with MM_READ_ERROR_UNRECOGNIZED if the table is nothing like a maze. */
MmParsedMaze *mm_symbol_grid_interpret (MmSymbolGrid *self,
                                        const MmMazeSymbols *imposed,
                                        gboolean exact,
                                        GError **error);

/* Puts back the blank columns that the size above @table counts: its indent, or a last column that
 * an editor trimmed. */
void mm_stated_size_restore_margins (MmSymbolGrid *table);

/* Fails unless the size above @table matches it, in either order, in blocks or in rooms. A lone
 * number that is no size is named in @notes instead. */
gboolean mm_stated_size_check (MmSymbolGrid *table, char **notes, GError **error);

G_END_DECLS
