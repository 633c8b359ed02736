/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-file.h"
#include "mm-page.h"
#include "mm-prompts.h"

G_BEGIN_DECLS

/* Everything that leaves the maze page. It adds the actions "copy", "save-as", "export", "print"
 * and "worksheets" to the page, and reports their progress and results in its bar. */
#define MM_TYPE_MAZE_OUTPUT (mm_maze_output_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeOutput, mm_maze_output, MM, MAZE_OUTPUT, GObject)

/* Returns the page's maze as it shows now, without a solution; its grid is NULL if there is none.
 */
typedef MmMazeFigure (*MmMazeFigureFunc) (MmPage *page);

/* Says that @grid is now in a file that opens again as the same maze. */
typedef void (*MmMazeSavedFunc) (MmPage *page, MmMazeGrid *grid);

/* @page must drop the output when it is disposed. */
MmMazeOutput *mm_maze_output_new (MmPage *page, MmMazeFigureFunc get_figure, MmMazeSavedFunc saved);

/* Asks for a file as Save As does. Once the maze is in a file that opens again, calls @then with
 * @owner, a GObject, if that still exists. Both may be NULL. */
void mm_maze_output_save_then (MmMazeOutput *self, MmConfirmFunc then, gpointer owner);

G_END_DECLS
