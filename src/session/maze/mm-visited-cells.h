/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

/* The cells that a maze's file marks as visited. */
typedef struct _MmVisitedCells MmVisitedCells;

/* The saved form: the grid's rows and columns, then the cells' indices. */
#define MM_VISITED_CELLS_TYPE "(qqau)"

/* @cells is an array of MmMazeCell in @grid. */
MmVisitedCells *mm_visited_cells_new (const MmMazeGrid *grid, const GArray *cells);

/* Reads the saved form, which may be floating. Cells outside the grid are ignored. */
MmVisitedCells *mm_visited_cells_new_from_variant (GVariant *variant);

void mm_visited_cells_free (MmVisitedCells *self);

GVariant *mm_visited_cells_get_variant (const MmVisitedCells *self);

/* Returns a layer of marks for @grid, or NULL if the cells belong to a grid of another size. */
const guint8 *mm_visited_cells_get_marks (const MmVisitedCells *self, const MmMazeGrid *grid);
