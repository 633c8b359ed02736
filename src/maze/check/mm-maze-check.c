/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-check.h"

#include <glib/gi18n.h>

#include "mm-topology.h"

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
  MmPort direction;

  if (!mm_maze_grid_contains (grid, cell))
    return MM_PATH_FAULT_OUTSIDE;
  if (!mm_maze_grid_is_open (grid, cell))
    return MM_PATH_FAULT_WALL;
  if (mm_maze_cell_equal (cell, last))
    return MM_PATH_FAULT_SAME_CELL;
  if (grid->tiling == NULL && ABS (cell.row - last.row) == 1 &&
      ABS (cell.column - last.column) == 1)
    return MM_PATH_FAULT_DIAGONAL;
  if (!mm_topology_find_port (grid, last, cell, &direction))
    return MM_PATH_FAULT_JUMP;
  if (!mm_topology_has_door (grid, last, direction))
    return MM_PATH_FAULT_WALL;

  mm_maze_path_append (walked, direction);
  return MM_PATH_FAULT_NONE;
}

static MmMazeCheck *
judge (const MmMazeGrid *grid, MmMazeCell start, const GArray *cells, Reading reading)
{
  MmMazeCheck *self = g_new0 (MmMazeCheck, 1);

  self->rooms = grid->tiling != NULL ? grid : NULL;
  self->walked = mm_maze_path_new_in (grid, start);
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

static gboolean
is_passed (const MmMazeGrid *grid, const guint8 *passed, MmMazeCell cell)
{
  return mm_maze_grid_contains (grid, cell) && passed[mm_maze_grid_index (grid, cell)];
}

/* A depth-first search that never shortens its path goes on from a dead end to a cell that it has
 * passed, or to a neighbour of one. */
static gboolean
leaps_back (const MmMazeCheck *self, const MmMazeGrid *grid, const guint8 *passed)
{
  MmMazeCell last = mm_maze_path_get_end (self->walked);
  gboolean lands_on_path = is_passed (grid, passed, self->cell);

  for (MmPort direction = 0; direction < mm_topology_count_ports (grid); direction++)
    {
      MmMazeCell onward;

      if (mm_topology_pass (grid, last, direction, &onward) && !is_passed (grid, passed, onward))
        return FALSE;
      lands_on_path |= is_passed (grid, passed, mm_topology_step (grid, self->cell, direction));
    }

  return lands_on_path && mm_maze_grid_get (grid, last) != MM_BLOCK_EXIT;
}

static void
find_detours (MmMazeCheck *self, const MmMazeGrid *grid, const GArray *cells)
{
  g_autofree guint8 *passed = g_malloc0 (mm_maze_grid_get_size (grid));
  guint moves = mm_maze_path_get_moves (self->walked);

  for (guint i = 0; i <= moves; i++)
    {
      MmMazeCell cell = read_cell (cells, i, AS_WRITTEN);

      if (is_passed (grid, passed, cell) && self->repeats++ == 0)
        self->first_repeat = cell;
      self->passes_exit |= i < moves && mm_maze_grid_get (grid, cell) == MM_BLOCK_EXIT;
      passed[mm_maze_grid_index (grid, cell)] = TRUE;
    }

  if (self->fault == MM_PATH_FAULT_JUMP || self->fault == MM_PATH_FAULT_DIAGONAL)
    self->lacks_pop = leaps_back (self, grid, passed);
}

static char *
format_cell (const MmMazeCheck *self, MmMazeCell cell)
{
  /* MmMazeAnswer keeps the number of a room that does not exist as its column. */
  if (self->rooms != NULL)
    return g_strdup_printf ("%u", cell.row < 0 ? (guint) cell.column
                                               : mm_topology_get_number (self->rooms, cell));
  return g_strdup_printf ("(%d, %d)", cell.row, cell.column);
}

static char *
describe_fault (const MmMazeCheck *self)
{
  g_autofree char *cell = format_cell (self, self->cell);
  g_autofree char *last = format_cell (self, mm_maze_path_get_end (self->walked));

  switch (self->fault)
    {
    case MM_PATH_FAULT_NOT_AT_START:
      /* Translators: in this and the next few sentences, each %s is a cell, such as "(5, 0)". */
      return g_strdup_printf (_("The path begins at %s, but the start is %s."), cell, last);
    case MM_PATH_FAULT_OUTSIDE:
      return g_strdup_printf (_("%s is outside the maze."), cell);
    case MM_PATH_FAULT_WALL:
      if (self->rooms != NULL)
        return g_strdup_printf (_("There is a wall between rooms %s and %s."), last, cell);
      return g_strdup_printf (_("%s is a wall."), cell);
    case MM_PATH_FAULT_SAME_CELL:
      return g_strdup_printf (_("%s comes twice in a row."), cell);
    case MM_PATH_FAULT_DIAGONAL:
      return g_strdup_printf (_("The move from %s to %s is diagonal."), last, cell);
    case MM_PATH_FAULT_JUMP:
      return g_strdup_printf (_("The path jumps from %s to %s, which is not beside it."), last,
                              cell);
    case MM_PATH_FAULT_NOT_AT_EXIT:
      return g_strdup_printf (_("The path ends at %s, which is not an exit."), cell);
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
  if (self->fault != MM_PATH_FAULT_NOT_AT_START)
    find_detours (self, grid, cells);
  if (self->fault != MM_PATH_FAULT_NONE)
    {
      self->swapped = grid->tiling == NULL && is_right (grid, start, cells, SWAPPED);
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
    advice = _("The list is backward: it leads from the exit to the start.");
  else if (self->swapped)
    advice = _("Rows and columns are swapped: write the row first.");
  else if (self->lacks_pop)
    /* Translators: “pop” is the name of a Python method. */
    advice = _("It leaves a dead end for an earlier junction: is a “pop” missing?");

  return g_strjoin (" ", fault, advice, NULL);
}

char *
mm_maze_check_describe_detours (const MmMazeCheck *self)
{
  const char *overrun = self->passes_exit ? _("It goes on after reaching an exit.") : NULL;
  g_autofree char *cell = format_cell (self, self->first_repeat);
  g_autofree char *repeats = NULL;

  if (self->repeats == 0)
    return g_strdup (overrun);

  /* Translators: "It" is a path; %s is a cell, such as "(5, 0)". */
  repeats =
      g_strdup_printf (ngettext ("It has %'u repeated cell, %s.",
                                 "It has %'u repeated cells, beginning with %s.", self->repeats),
                       self->repeats, cell);
  return g_strjoin (" ", repeats, overrun, NULL);
}
