/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"

/* Asks for a maze's size, generator, loops and seed. By the time that handlers of "accepted" run,
 * all but the seed are in the settings, and "maze-size" is "custom". */
#define MM_TYPE_MAZE_CUSTOM_DIALOG (mm_maze_custom_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeCustomDialog, mm_maze_custom_dialog, MM, MAZE_CUSTOM_DIALOG, MmDialog)

GtkWidget *mm_maze_custom_dialog_new (void);

/* Reads the seed. Returns FALSE if the user left it to chance. */
gboolean mm_maze_custom_dialog_get_seed (MmMazeCustomDialog *self, guint64 *seed);
