/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-grid-diagram.h"
#include "mm-page-controller.h"

/* The window in which a pupil watches their program and reads its verdicts. It runs the program
 * again whenever the file is saved. Without a program, it steps through the lab's flood. */
#define MM_TYPE_PROGRAM_WINDOW (mm_program_window_get_type ())
G_DECLARE_FINAL_TYPE (MmProgramWindow, mm_program_window, MM, PROGRAM_WINDOW, GtkWindow)

/* Shows a window for the program at @path, or for the flood if that is NULL, in place of any other
 * such window. @actions is the MmProgramActions of the game's page. */
void
mm_program_window_present (MmPageController *actions, MmGridDiagramKind game, const char *path);
