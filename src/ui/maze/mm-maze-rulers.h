/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-grid-view.h"
#include "mm-maze-painter.h"

/* The row and column numbers that are shown beside a maze together with its cell values. */

/* Returns the gutter, in logical pixels, that the row and column numbers of @grid need. */
int mm_maze_rulers_measure (MmGridView *view, const MmMazeGrid *grid);

/* Writes the numbers above and to the left of the part of @scene that shows in @view. */
void mm_maze_rulers_snapshot (MmGridView *view, GtkSnapshot *snapshot, const MmMazeScene *scene);
