/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"

/* Asks for the recipe of a maze, and shows a preview of it. By the time that handlers of "accepted"
 * run, all but the seed are in the settings, and "maze-size" is "custom". */
#define MM_TYPE_MAZE_CUSTOM_DIALOG (mm_maze_custom_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeCustomDialog, mm_maze_custom_dialog, MM, MAZE_CUSTOM_DIALOG, MmDialog)

GtkWidget *mm_maze_custom_dialog_new (void);

/* Returns the seed that was typed, or else the random one of the preview. */
guint64 mm_maze_custom_dialog_get_seed (MmMazeCustomDialog *self);

/* Returns whether the user wants to watch the maze being built. */
gboolean mm_maze_custom_dialog_get_watch (MmMazeCustomDialog *self);
