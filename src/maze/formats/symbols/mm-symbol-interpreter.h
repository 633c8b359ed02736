/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-parsed-maze.h"
#include "mm-symbol-grid.h"

/* Returns the share, from 0 to 1, of a table's cells that hold its two commonest symbols. */
double mm_symbol_grid_get_purity (const MmSymbolGrid *self);

/* Works out what the symbols of a finished table mean, and takes its cells for the maze. @imposed
 * overrules the guess. With @exact, the symbols are the classroom's digits and nothing is guessed.
 * Fails with MM_READ_ERROR_UNRECOGNIZED if the table is nothing like a maze. */
MmParsedMaze *mm_symbol_grid_interpret (MmSymbolGrid *self,
                                        const MmMazeSymbols *imposed,
                                        gboolean exact,
                                        GError **error);

/* mm-stated-size.c */

/* Puts back the blank columns that the size above @table counts: its indent, or a last column that
 * an editor trimmed. */
void mm_stated_size_restore_margins (MmSymbolGrid *table);

/* Fails unless the size above @table matches it, in either order, in blocks or in rooms. A lone
 * number that is no size is named in @notes instead. */
gboolean mm_stated_size_check (MmSymbolGrid *table, char **notes, GError **error);

/* mm-maze-margin.c */

/* Keeps paths out of any floor that lies around the outer wall of @maze. Without markers the margin
 * is cut off. If the markers are in the outer wall or beyond it, the margin is walled up. Fails if
 * a path could still go from the start to an exit without entering the maze. */
gboolean mm_maze_margin_close (MmParsedMaze *maze, GError **error);

/* For a grid whose short rows were padded: returns a row that is out of line with an outer wall
 * that the other rows draw, or -1. */
int mm_maze_margin_find_shifted_row (const MmMazeGrid *grid);
