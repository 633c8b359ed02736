/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-grid-diagram.h"
#include "mm-page-controller.h"

/* The window that marks a folder of programs. It shows a table with a row for each file, and the
 * verdicts of the row that is selected, and saves them as CSV or PDF. */
#define MM_TYPE_CLASS_WINDOW (mm_class_window_get_type ())
G_DECLARE_FINAL_TYPE (MmClassWindow, mm_class_window, MM, CLASS_WINDOW, GtkWindow)

/* @actions is the MmProgramActions of the game's page. */
void
mm_class_window_present (MmPageController *actions, MmGridDiagramKind game, const char *folder);
