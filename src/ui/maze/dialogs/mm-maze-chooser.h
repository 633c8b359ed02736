/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"

/* Lets the user pick one of a file's mazes. Signal: "chosen", with its index; the dialog then
 * closes. */
#define MM_TYPE_MAZE_CHOOSER (mm_maze_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeChooser, mm_maze_chooser, MM, MAZE_CHOOSER, MmDialog)

/* @mazes holds an MmParsedMaze with a name for each. */
MmMazeChooser *mm_maze_chooser_new (const GPtrArray *mazes);
