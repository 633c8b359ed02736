/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-check.h"

#include <glib/gi18n.h>

typedef enum
{
  AS_WRITTEN,
  SWAPPED,
  REVERSED,
} Reading;

static MmMazeCell
read_cell (const GArray *cells, guint index, Reading reading)
{
  MmMazeCell cell =
      g_array_index (cells, MmMazeCell, reading == REVERSED ? cells->len - 1 - index : index);

  return reading == SWAPPED ? (MmMazeCell){ cell.column, cell.row } : cell;
}

/* Appends the move to @cell to @walked, unless it has a fault. */
static MmPathFault
try_move (const MmMazeGrid *grid, MmMazePath *walked, MmMazeCell cell)
{
  MmMazeCell last = mm_maze_path_get_end (walked);
  MmDirection direction;

  if (!mm_maze_grid_contains (grid, cell))
    return MM_PATH_FAULT_OUTSIDE;
  if (!mm_maze_grid_is_open (grid, cell))
    return MM_PATH_FAULT_WALL;
  if (mm_maze_cell_equal (cell, last))
    return MM_PATH_FAULT_SAME_CELL;
  if (ABS (cell.row - last.row) == 1 && ABS (cell.column - last.column) == 1)
    return MM_PATH_FAULT_DIAGONAL;
  if (!mm_maze_cell_direction_to (last, cell, &direction))
    return MM_PATH_FAULT_JUMP;

  mm_maze_path_append (walked, direction);
  return MM_PATH_FAULT_NONE;
}

static MmMazeCheck *
judge (const MmMazeGrid *grid, MmMazeCell start, const GArray *cells, Reading reading)
{
  MmMazeCheck *self = g_new0 (MmMazeCheck, 1);

  self->walked = mm_maze_path_new (start);
  self->cell = read_cell (cells, 0, reading);
  if (!mm_maze_cell_equal (self->cell, start))
    self->fault = MM_PATH_FAULT_NOT_AT_START;

  while (self->fault == MM_PATH_FAULT_NONE && self->step + 1 < cells->len)
    {
      self->cell = read_cell (cells, ++self->step, reading);
      self->fault = try_move (grid, self->walked, self->cell);
    }

  if (self->fault == MM_PATH_FAULT_NONE && mm_maze_grid_get (grid, self->cell) != MM_BLOCK_EXIT)
    self->fault = MM_PATH_FAULT_NOT_AT_EXIT;

  return self;
}

static gboolean
is_right (const MmMazeGrid *grid, MmMazeCell start, const GArray *cells, Reading reading)
{
  g_autoptr (MmMazeCheck) check = judge (grid, start, cells, reading);

  return check->fault == MM_PATH_FAULT_NONE;
}

static char *
format_cell (MmMazeCell cell)
{
  return g_strdup_printf ("(%d, %d)", cell.row, cell.column);
}

static char *
describe_fault (const MmMazeCheck *self)
{
  g_autofree char *cell = format_cell (self->cell);
  g_autofree char *last = format_cell (mm_maze_path_get_end (self->walked));

  switch (self->fault)
    {
    case MM_PATH_FAULT_NOT_AT_START:
      /* Translators: in this and the next few sentences, each %s is a cell, such as "(5, 0)". */
      return g_strdup_printf (_ ("The path begins at %s, but the start is %s."), cell, last);
    case MM_PATH_FAULT_OUTSIDE:
      return g_strdup_printf (_ ("%s is outside the maze."), cell);
    case MM_PATH_FAULT_WALL:
      return g_strdup_printf (_ ("%s is a wall."), cell);
    case MM_PATH_FAULT_SAME_CELL:
      return g_strdup_printf (_ ("%s comes twice in a row."), cell);
    case MM_PATH_FAULT_DIAGONAL:
      return g_strdup_printf (_ ("The move from %s to %s is diagonal."), last, cell);
    case MM_PATH_FAULT_JUMP:
      return g_strdup_printf (_ ("The path jumps from %s to %s, which is not beside it."), last,
                              cell);
    case MM_PATH_FAULT_NOT_AT_EXIT:
      return g_strdup_printf (_ ("The path ends at %s, which is not an exit."), cell);
    case MM_PATH_FAULT_NONE:
    default:
      g_return_val_if_reached (NULL);
    }
}

MmMazeCheck *
mm_maze_check_new (const MmMazeGrid *grid, const GArray *cells)
{
  MmMazeCheck *self;
  MmMazeCell start;
  gboolean has_start = mm_maze_grid_find (grid, MM_BLOCK_START, &start);

  g_return_val_if_fail (has_start && cells->len > 0, NULL);

  self = judge (grid, start, cells, AS_WRITTEN);
  if (self->fault != MM_PATH_FAULT_NONE)
    {
      self->swapped = is_right (grid, start, cells, SWAPPED);
      self->reversed = is_right (grid, start, cells, REVERSED);
    }

  return self;
}

void
mm_maze_check_free (MmMazeCheck *self)
{
  mm_maze_path_unref (self->walked);
  g_free (self);
}

const char *
mm_maze_check_get_reason (const MmMazeCheck *self)
{
  static const char *const reasons[] = {
    [MM_PATH_FAULT_NONE] = "none",           [MM_PATH_FAULT_NOT_AT_START] = "not-at-start",
    [MM_PATH_FAULT_OUTSIDE] = "outside",     [MM_PATH_FAULT_WALL] = "wall",
    [MM_PATH_FAULT_SAME_CELL] = "same-cell", [MM_PATH_FAULT_DIAGONAL] = "diagonal",
    [MM_PATH_FAULT_JUMP] = "jump",           [MM_PATH_FAULT_NOT_AT_EXIT] = "not-at-exit",
  };

  return reasons[self->fault];
}

char *
mm_maze_check_describe (const MmMazeCheck *self)
{
  g_autofree char *fault = describe_fault (self);
  const char *advice = NULL;

  if (self->reversed)
    advice = _ ("The list is backward: it leads from the exit to the start.");
  else if (self->swapped)
    advice = _ ("Rows and columns are swapped: write the row first.");

  return g_strjoin (" ", fault, advice, NULL);
}
