/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-grid-diagram.h"
#include "mm-page-controller.h"

/* The controller behind the Python menu, on the page of either game.
 *
 * Actions: "watch-program", "mark-class" and "save-starter"; for Minesweeper also "step-flood" and
 * "save-bot-starter". */
#define MM_TYPE_PROGRAM_ACTIONS (mm_program_actions_get_type ())
G_DECLARE_FINAL_TYPE (MmProgramActions, mm_program_actions, MM, PROGRAM_ACTIONS, MmPageController)

/* Returns a new diagram of the game's maze or board, or NULL if a program cannot run on it. */
MmGridDiagram *mm_program_actions_copy_grid (MmProgramActions *self);

/* Tells whether the user has opened the game's grid, which a program then runs on at first. A game
 * that was dealt is not spoiled unless the user asks. */
gboolean mm_program_actions_is_grid_opened (MmProgramActions *self);

/* The user is about to see the way out or the mines of @grid. If it is still the game's, that game
 * becomes assisted. */
void mm_program_actions_assist (MmProgramActions *self, const MmGridDiagram *grid);
