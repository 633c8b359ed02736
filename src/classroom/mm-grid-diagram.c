/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-grid-diagram.h"

#include <string.h>

MmGridDiagram *
mm_grid_diagram_new (MmGridDiagramKind kind, int rows, int columns, char fill)
{
  MmGridDiagram *self = g_new (MmGridDiagram, 1);

  *self = (MmGridDiagram){
    .kind = kind,
    .rows = rows,
    .columns = columns,
    .symbols = g_strnfill ((gsize) rows * columns, fill),
    .cell = MM_GRID_DIAGRAM_NO_CELL,
    .path = g_array_new (FALSE, FALSE, sizeof (MmMazeCell)),
    .wrong = g_array_new (FALSE, FALSE, sizeof (MmMazeCell)),
  };
  return self;
}

MmGridDiagram *
mm_grid_diagram_parse (MmGridDiagramKind kind, const char *text)
{
  int columns = (int) strcspn (text, " ");
  int rows = (int) (strlen (text) + 1) / (columns + 1);
  MmGridDiagram *self = mm_grid_diagram_new (kind, rows, columns, ' ');

  for (int i = 0; i < rows * columns; i++)
    self->symbols[i] = text[i + i / columns];

  return self;
}

MmGridDiagram *
mm_grid_diagram_from_maze (const MmMazeGrid *grid)
{
  MmGridDiagram *self = mm_grid_diagram_new (MM_GRID_DIAGRAM_MAZE, grid->rows, grid->columns, ' ');

  for (int i = 0; i < mm_grid_diagram_get_size (self); i++)
    self->symbols[i] = (char) ('0' + grid->blocks[i]);

  return self;
}

MmGridDiagram *
mm_grid_diagram_from_layout (const MmLayout *layout)
{
  MmGridDiagram *self =
      mm_grid_diagram_new (MM_GRID_DIAGRAM_BOARD, layout->size.height, layout->size.width, '#');

  for (int i = 0; i < mm_grid_diagram_get_size (self); i++)
    if (layout->cells[i] == MM_LAYOUT_MINE)
      self->symbols[i] = '*';

  return self;
}

MmGridDiagram *
mm_grid_diagram_copy (const MmGridDiagram *self)
{
  MmGridDiagram *copy = g_memdup2 (self, sizeof *self);

  copy->symbols = g_strdup (self->symbols);
  copy->path = g_array_copy (self->path);
  copy->wrong = g_array_copy (self->wrong);
  return copy;
}

void
mm_grid_diagram_free (MmGridDiagram *self)
{
  g_free (self->symbols);
  g_array_unref (self->path);
  g_array_unref (self->wrong);
  g_free (self);
}

MmMazeGrid *
mm_grid_diagram_to_maze (const MmGridDiagram *self)
{
  MmMazeGrid *grid = mm_maze_grid_new (self->rows, self->columns, MM_BLOCK_FREE);

  for (int i = 0; i < mm_grid_diagram_get_size (self); i++)
    if (self->symbols[i] != '4')
      grid->blocks[i] = (guint8) (self->symbols[i] - '0');

  return grid;
}

MmLayout *
mm_grid_diagram_to_layout (const MmGridDiagram *self)
{
  g_autofree guint8 *mines = g_malloc (mm_grid_diagram_get_size (self));

  for (int i = 0; i < mm_grid_diagram_get_size (self); i++)
    mines[i] = self->symbols[i] == '*';

  return mm_layout_new (self->columns, self->rows, mines, MM_NO_CELL);
}

static gboolean
contains (const MmGridDiagram *self, MmMazeCell cell)
{
  return mm_cell_is_within ((MmCell){ cell.column, cell.row }, self->columns, self->rows);
}

char
mm_grid_diagram_get (const MmGridDiagram *self, MmMazeCell cell)
{
  if (!contains (self, cell))
    return '\0';

  return self->symbols[cell.row * self->columns + cell.column];
}

void
mm_grid_diagram_set (MmGridDiagram *self, MmMazeCell cell, char symbol)
{
  if (contains (self, cell))
    self->symbols[cell.row * self->columns + cell.column] = symbol;
}

GStrv
mm_grid_diagram_get_rows (const MmGridDiagram *self)
{
  GStrv rows = g_new0 (char *, self->rows + 1);

  for (int i = 0; i < self->rows; i++)
    rows[i] = g_strndup (self->symbols + (gsize) i * self->columns, self->columns);

  return rows;
}
