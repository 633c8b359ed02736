/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"

/* Finds a solution, and shows the demonstrations of the session in the view and the bar. What it
 * plays starts again when the method or its options change in the settings.
 * Actions: solve, step-through, copy-path. */
#define MM_TYPE_SOLUTION_PLAYER (mm_solution_player_get_type ())
G_DECLARE_FINAL_TYPE (MmSolutionPlayer, mm_solution_player, MM, SOLUTION_PLAYER, MmPageController)

/* Reads a path from @text and plays it, or says in the bar why that is not possible. */
void mm_solution_player_check (MmSolutionPlayer *self, const char *text);
