/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"
#include "mm-parsed-maze.h"

G_BEGIN_DECLS

/* Lets the user correct which symbols are the wall, the start and the exit, or swap the two ends.
 */
#define MM_TYPE_MAZE_SYMBOLS_DIALOG (mm_maze_symbols_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeSymbolsDialog,
                      mm_maze_symbols_dialog,
                      MM,
                      MAZE_SYMBOLS_DIALOG,
                      MmDialog)

/* @swapped says whether the ends of @reading are swapped at present. */
MmMazeSymbolsDialog *mm_maze_symbols_dialog_new (const MmParsedMaze *reading, gboolean swapped);

/* For a file that could not be read, and of which only the symbols are known, the commonest first.
 */
MmMazeSymbolsDialog *mm_maze_symbols_dialog_new_for_alphabet (GStrv alphabet);

/* Fills @symbols, for the caller to clear, and returns TRUE if the user changed any. */
gboolean mm_maze_symbols_dialog_get_symbols (MmMazeSymbolsDialog *self, MmMazeSymbols *symbols);

gboolean mm_maze_symbols_dialog_get_swapped (MmMazeSymbolsDialog *self);

G_END_DECLS
