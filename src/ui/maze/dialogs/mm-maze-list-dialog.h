/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"

/* Lets the user pick one of a file's mazes. Signal: "chosen", with its index; the dialog then
 * closes. */
#define MM_TYPE_MAZE_LIST_DIALOG (mm_maze_list_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeListDialog, mm_maze_list_dialog, MM, MAZE_LIST_DIALOG, MmDialog)

/* @mazes holds an MmParsedMaze with a name for each. */
MmMazeListDialog *mm_maze_list_dialog_new (const GPtrArray *mazes);
