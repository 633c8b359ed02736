/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-maze-figure.h"
#include "mm-worksheet.h"

/* A print operation for a maze or for worksheets. Each page is drawn in a thread. */
#define MM_TYPE_MAZE_PRINTOUT (mm_maze_printout_get_type ())
G_DECLARE_FINAL_TYPE (MmMazePrintout, mm_maze_printout, MM, MAZE_PRINTOUT, GtkPrintOperation)

/* Prints @figure, which is copied, on one page. GTK's own print dialog offers to change
 * @with_solution, but the print portal cannot. */
GtkPrintOperation *mm_maze_printout_new_for_figure (const MmMazeFigure *figure,
                                                    gboolean with_solution);

GtkPrintOperation *mm_maze_printout_new_for_worksheet (const MmWorksheet *worksheet, MmPaper paper);
