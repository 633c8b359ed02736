/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-layout.h"
#include "mm-maze-grid.h"
#include "mm-theme.h"

typedef enum
{
  MM_GRID_DIAGRAM_MAZE,
  MM_GRID_DIAGRAM_BOARD,
} MmGridDiagramKind;

#define MM_GRID_DIAGRAM_NO_CELL ((MmMazeCell){ G_MININT, G_MININT })

/* A small maze or board: the input of a call, or a picture of what a program made of it. In this
 * layer every cell is an MmMazeCell, a row and a column, in both games. */
typedef struct
{
  MmGridDiagramKind kind;
  int rows;
  int columns;

  /* One symbol for each cell, row after row. A maze has the exercise's digits, "0" to "4". A board
   * has "#" for a covered cell, "*" for a mine, a digit for an open cell, "F" for a flag, "@" for a
   * mine that went off and "?" for a state that is none of these. */
  char *symbols;

  MmMazeCell cell; /* the argument of the call, or the ball; or MM_GRID_DIAGRAM_NO_CELL */
  GArray *path;    /* of MmMazeCell, drawn as a line */
  GArray *wrong;   /* of MmMazeCell, crossed out; they may lie outside */
} MmGridDiagram;

MmGridDiagram *mm_grid_diagram_new (MmGridDiagramKind kind, int rows, int columns, char fill);

/* Reads rows of symbols that have a space between them. */
MmGridDiagram *mm_grid_diagram_parse (MmGridDiagramKind kind, const char *text);

MmGridDiagram *mm_grid_diagram_from_maze (const MmMazeGrid *grid);
MmGridDiagram *mm_grid_diagram_from_layout (const MmLayout *layout);
MmGridDiagram *mm_grid_diagram_copy (const MmGridDiagram *self);
void mm_grid_diagram_free (MmGridDiagram *self);

/* These return the new model of a maze, whose visited cells are free, and of a board. */
MmMazeGrid *mm_grid_diagram_to_maze (const MmGridDiagram *self);
MmLayout *mm_grid_diagram_to_layout (const MmGridDiagram *self);

/* Returns the symbol of @cell, or '\0' outside the grid. */
char mm_grid_diagram_get (const MmGridDiagram *self, MmMazeCell cell);

/* Does nothing outside the grid. */
void mm_grid_diagram_set (MmGridDiagram *self, MmMazeCell cell, char symbol);

/* Returns the rows of symbols, to free with g_strfreev(). */
GStrv mm_grid_diagram_get_rows (const MmGridDiagram *self);

static inline int
mm_grid_diagram_get_size (const MmGridDiagram *self)
{
  return self->rows * self->columns;
}

/* Returns cell number @index in reading order. */
static inline MmMazeCell
mm_grid_diagram_get_cell (const MmGridDiagram *self, int index)
{
  return (MmMazeCell){ index / self->columns, index % self->columns };
}

/* Draws @self with the numbers of its rows and columns, as large as fits @area and centred in it.
 * No cell is wider than @max_cell. The numbers take the colour that is the source of @cr. */
void mm_grid_diagram_draw (const MmGridDiagram *self,
                           cairo_t *cr,
                           cairo_rectangle_t area,
                           double max_cell,
                           MmTheme theme);

/* Returns the cell, perhaps outside the grid, that mm_grid_diagram_draw() puts at (@x, @y). */
MmMazeCell mm_grid_diagram_pick (const MmGridDiagram *self,
                                 cairo_rectangle_t area,
                                 double max_cell,
                                 double x,
                                 double y);

/* Returns the height that mm_grid_diagram_draw() needs where @width is available. */
double mm_grid_diagram_measure (const MmGridDiagram *self, double width, double max_cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmGridDiagram, mm_grid_diagram_free)
