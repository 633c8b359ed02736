/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The dead ends are the first frontier. Each is filled, and so is every cell that this turns into a
 * dead end. What is left of a perfect maze is its solution; where there are loops, they are left
 * too, so a breadth-first search picks the path. A step a cell. */

#include <glib/gi18n.h>

#include "mm-explorer.h"

#define FILLED MM_EXPLORER_FLAG

/* Tells whether @cell is still to be filled, and sets @way to its one way on, if it has one. */
static gboolean
is_dead_end (const MmExplorer *explorer, MmMazeCell cell, MmPort *way)
{
  MmMazeCell next;
  guint ways = 0;

  if (!mm_explorer_is_free (explorer, cell, MM_SEARCH_MARK_VISITED) ||
      mm_maze_grid_get (explorer->grid, cell) == MM_BLOCK_EXIT)
    return FALSE;

  for (MmPort side = 0; side < explorer->n_ports; side++)
    if (mm_explorer_can_enter (explorer, cell, side, FILLED, &next))
      {
        *way = side;
        ways++;
      }

  return ways <= 1;
}

static gboolean
fill_corridor (MmExplorer *explorer, MmMazeCell cell)
{
  MmPort way = MM_DIRECTION_UP;
  gboolean more = is_dead_end (explorer, cell, &way);

  while (more)
    {
      MmPort taken = way;

      if (!mm_explorer_visit (explorer, cell))
        return FALSE;

      *mm_explorer_marks (explorer, cell) |= FILLED;
      more = mm_topology_pass (explorer->grid, cell, taken, &cell) &&
             is_dead_end (explorer, cell, &way);
      if (more)
        mm_explorer_discover (explorer, taken, cell);
    }

  return TRUE;
}

static void
explore (MmExplorer *explorer)
{
  const MmMazeGrid *grid = explorer->grid;
  MmPort way;
  MmMazeCell cell;

  for (cell.row = 0; cell.row < grid->rows; cell.row++)
    {
      if (!mm_progress_check (explorer->progress, NULL))
        return;
      for (cell.column = 0; cell.column < grid->columns; cell.column++)
        if (is_dead_end (explorer, cell, &way))
          *mm_explorer_marks (explorer, cell) |= MM_SEARCH_MARK_FRONTIER;
    }

  for (cell.row = 0; cell.row < grid->rows; cell.row++)
    for (cell.column = 0; cell.column < grid->columns; cell.column++)
      if (*mm_explorer_marks (explorer, cell) & MM_SEARCH_MARK_FRONTIER &&
          !fill_corridor (explorer, cell))
        return;

  mm_topology_order_ports (grid, MM_ORDER_CLASSROOM, explorer->ports);
  if (mm_explorer_visit (explorer, explorer->from))
    mm_explorer_flood (explorer);
}

const MmMazeMethod mm_maze_method_dead_end_filling = {
  .id = "dead-end-filling",
  /* Translators: a method that solves mazes. */
  .name = N_("Dead-end filling"),
  .description = N_(
      "Fills in every dead end back to its junction, then follows the corridors that are left."),
  .explore = explore,
};
