/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-marks.h"
#include "mm-board.h"
#include "mm-grid-view.h"

/* These functions add the marks above the cells of @grid, which shows a Minesweeper board. */

/* @progress runs from 0 to 1 while the hint's rings contract into place. */
void mm_board_overlay_add_hint (MmGridView *grid,
                                GtkSnapshot *snapshot,
                                const MmBoardPalette *palette,
                                MmBoardSize size,
                                const MmHint *hint,
                                double progress);

/* Adds the way that the pointer of @record took in the seconds before @time_ms. */
void mm_board_overlay_add_trace (MmGridView *grid,
                                 GtkSnapshot *snapshot,
                                 const MmBoardPalette *palette,
                                 const MmRecord *record,
                                 gint64 time_ms);

/* Adds a replay's pointer at (@x, @y), in cells. */
void mm_board_overlay_add_pointer (MmGridView *grid, GtkSnapshot *snapshot, double x, double y);

void mm_board_overlay_add_hover (MmGridView *grid, GtkSnapshot *snapshot, MmCell cell);
