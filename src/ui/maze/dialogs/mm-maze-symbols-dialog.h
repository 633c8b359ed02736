/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"
#include "mm-parsed-maze.h"

/* Lets the user correct which symbols mean wall, start and exit, or swap the start and the exit. */
#define MM_TYPE_MAZE_SYMBOLS_DIALOG (mm_maze_symbols_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeSymbolsDialog,
                      mm_maze_symbols_dialog,
                      MM,
                      MAZE_SYMBOLS_DIALOG,
                      MmDialog)

/* @swapped says whether the ends of @parsed are swapped at present. */
MmMazeSymbolsDialog *mm_maze_symbols_dialog_new (const MmParsedMaze *parsed, gboolean swapped);

/* Returns a dialog for a file that could not be read. @alphabet lists its symbols, the commonest
 * first. */
MmMazeSymbolsDialog *mm_maze_symbols_dialog_new_for_alphabet (GStrv alphabet);

/* Fills @symbols, for the caller to clear, and returns TRUE if the user changed any. */
gboolean mm_maze_symbols_dialog_get_symbols (MmMazeSymbolsDialog *self, MmMazeSymbols *symbols);

gboolean mm_maze_symbols_dialog_get_swapped (MmMazeSymbolsDialog *self);
