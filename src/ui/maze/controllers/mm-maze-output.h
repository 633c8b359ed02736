/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"
#include "mm-prompts.h"

/* Copies, saves and prints the maze and worksheets, and reports the outcome in the bar.
 * Actions: copy, save-as, export, print, worksheets. */
#define MM_TYPE_MAZE_OUTPUT (mm_maze_output_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeOutput, mm_maze_output, MM, MAZE_OUTPUT, MmPageController)

/* Asks for a file as Save As does. Once the maze is in a file that can be opened again, calls @then
 * with @owner, a GObject, if that still exists. Both may be NULL. */
void mm_maze_output_save_then (MmMazeOutput *self, MmConfirmFunc then, gpointer owner);
