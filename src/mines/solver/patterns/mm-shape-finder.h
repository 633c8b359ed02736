/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-deduction-grid.h"
#include "mm-shape.h"

/* A shape that lies on a board. */
typedef struct
{
  const MmShape *shape;
  MmCell origin; /* its top left corner, which may be off the board */
} MmShapeMatch;

/* Returns the board's cell under the shape's @cell. */
static inline MmCell
mm_shape_match_locate (const MmShapeMatch *self, MmCell cell)
{
  return (MmCell){ self->origin.x + cell.x, self->origin.y + cell.y };
}

/* Returns the shape's symbol on the board's @cell. */
static inline char
mm_shape_match_get_symbol (const MmShapeMatch *self, MmCell cell)
{
  return mm_shape_get_symbol (self->shape,
                              (MmCell){ cell.x - self->origin.x, cell.y - self->origin.y });
}

/* Tells whether each number of the shape lacks its mines, among exactly its covered cells, in
 * @grid. The grid's known mines are taken off the numbers, so a reduced pattern fits too. */
gboolean mm_shape_match_fits (const MmShapeMatch *self, const MmDeductionGrid *grid);

/* Returns how good a choice the cell at @place is: the lower the better, and G_MAXINT for a cell
 * that must not be chosen. */
typedef int (*MmPlaceRanker) (gconstpointer data, int place);

/* Finds the shape of at most @grade that decides the best cell of @grid. Where shapes overlap, it
 * gives the largest. *@place is set to the cell to show, which is safe if possible. Returns FALSE
 * if no shape decides a cell that may be chosen. */
gboolean mm_shape_find (const MmDeductionGrid *grid,
                        MmGrade grade,
                        MmPlaceRanker rank,
                        gconstpointer data,
                        MmShapeMatch *match,
                        int *place);
