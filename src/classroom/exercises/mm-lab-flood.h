/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-grid-diagram.h"

/* Returns a new diagram of @board after the game's own flood from its cell. */
MmGridDiagram *mm_lab_flood_run (const MmGridDiagram *board);

/* Shows on @board the @state that the runner reports for @cell: a count, 9 for a covered cell, or
 * 10 for any other value. */
void mm_lab_flood_set_state (MmGridDiagram *board, MmMazeCell cell, int state);

/* Returns the likely cause, translated, of a cell that shows @symbol instead of @expected. */
const char *mm_lab_flood_explain (char symbol, char expected);
