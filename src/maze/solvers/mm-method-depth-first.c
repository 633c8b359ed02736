/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This is the algorithm that pupils write, with a step for each append() or pop() on their list.
 * The links to the parents replace that list. It takes at most two steps for each cell. */

#include <glib/gi18n.h>

#include "mm-explorer.h"

/* Adds the current cell's free neighbours to the frontier, and finds the first of them. */
static gboolean
look_around (MmExplorer *explorer, MmPort *first)
{
  gboolean found = FALSE;

  for (guint i = explorer->n_ports; i-- > 0;)
    {
      MmPort way = explorer->ports[i];
      MmMazeCell next;

      if (mm_explorer_can_enter (explorer, explorer->cell, way, MM_SEARCH_MARK_VISITED, &next))
        {
          mm_explorer_discover (explorer, way, next);
          *first = way;
          found = TRUE;
        }
    }

  return found;
}

static void
explore (MmExplorer *explorer)
{
  while (!mm_explorer_is_at_exit (explorer))
    {
      MmPort way;

      if (look_around (explorer, &way))
        mm_explorer_link (explorer, mm_topology_step (explorer->grid, explorer->cell, way), way);
      else if (!mm_explorer_get_parent (explorer, explorer->cell, &way))
        return;

      if (!mm_explorer_visit (explorer, mm_topology_step (explorer->grid, explorer->cell, way)))
        return;
    }

  mm_explorer_succeed (explorer, explorer->cell);
}

const MmMazeMethod mm_maze_method_depth_first = {
  .id = "depth-first",
  /* Translators: a method that solves mazes. */
  .name = N_("Depth-first"),
  .description = N_(
      "Marks the cell as visited and goes to its first free neighbour; at a dead end, backs up one cell."),
  .uses_order = TRUE,
  .explore = explore,
};
