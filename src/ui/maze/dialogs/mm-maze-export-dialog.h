/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-dialog.h"

/* Asks which kind of picture to export, and whether it shows the solution.
 *
 * Signal: "print", when the user sends the picture to a printer instead of a file. */
#define MM_TYPE_MAZE_EXPORT_DIALOG (mm_maze_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeExportDialog, mm_maze_export_dialog, MM, MAZE_EXPORT_DIALOG, MmDialog)

MmMazeExportDialog *mm_maze_export_dialog_new (void);

/* Returns an index into mm_maze_exports. */
guint mm_maze_export_dialog_get_kind (MmMazeExportDialog *self);

gboolean mm_maze_export_dialog_get_with_solution (MmMazeExportDialog *self);
