/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"
#include "mm-program-report.h"

/* The controls that choose what a program runs on: a maze, a board and its first cell, or a bot's
 * level.
 *
 * Signal: "changed". */
#define MM_TYPE_INPUT_CHOOSER (mm_input_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MmInputChooser, mm_input_chooser, MM, INPUT_CHOOSER, GtkBox)

/* Offers the grids of @game. The game's own comes from its MmProgramActions, @actions. */
void
mm_input_chooser_start (MmInputChooser *self, MmGridDiagramKind game, MmPageController *actions);

/* Offers the levels in place of the grids, or the grids again. It does not emit "changed". */
void mm_input_chooser_set_for_bot (MmInputChooser *self, gboolean for_bot);

/* Adds a copy of the failing input @grid to the choices, and chooses it. */
void mm_input_chooser_choose_case (MmInputChooser *self, const MmGridDiagram *grid);

/* Makes a board's flood begin at that cell, unless it is a mine. */
void mm_input_chooser_choose_cell (MmInputChooser *self, int row, int column);

/* Sets the grid, the size and the seed of @request. */
void mm_input_chooser_fill (MmInputChooser *self, MmProgramRequest *request);
