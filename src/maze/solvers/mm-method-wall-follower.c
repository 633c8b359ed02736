/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The right-hand rule. Each move decides the next one and could follow only one other, so a walk
 * that finds no exit must come back to its very first move along the wall: that is the whole test
 * for circling. The path leaves out the detours, by linking each cell only on its first visit. At
 * most one step for each side of a cell. */

#include <glib/gi18n.h>

#include "mm-explorer.h"

/* Returns the port that comes before @port, going clockwise. */
static MmPort
turn_left (const MmExplorer *explorer, MmPort port)
{
  return (port > 0 ? port : explorer->n_ports) - 1;
}

/* Returns the port that is furthest to the right for someone who came in with @heading. */
static MmPort
get_rightmost (const MmExplorer *explorer, MmPort heading)
{
  return turn_left (explorer, mm_topology_reverse (explorer->grid, heading));
}

/* Turns @heading to the rightmost way on. Returns FALSE if the cell is walled in. */
static gboolean
steer (const MmExplorer *explorer, MmPort *heading)
{
  *heading = get_rightmost (explorer, *heading);
  for (guint i = 0; i < explorer->n_ports; i++, *heading = turn_left (explorer, *heading))
    if (mm_topology_has_door (explorer->grid, explorer->cell, *heading))
      return TRUE;

  return FALSE;
}

/* Finds a heading that has a wall on its right. */
static gboolean
touch_wall (const MmExplorer *explorer, MmPort *heading)
{
  for (*heading = 0; *heading < explorer->n_ports; (*heading)++)
    if (!mm_topology_has_door (explorer->grid, explorer->cell, get_rightmost (explorer, *heading)))
      return TRUE;

  return FALSE;
}

/* Makes one move. Returns FALSE if that ends the search. */
static gboolean
advance (MmExplorer *explorer, MmPort heading)
{
  MmMazeCell next = mm_topology_step (explorer->grid, explorer->cell, heading);

  if (mm_explorer_is_free (explorer, next, MM_SEARCH_MARK_VISITED))
    mm_explorer_link (explorer, next, heading);
  if (!mm_explorer_visit (explorer, next))
    return FALSE;
  if (!mm_explorer_is_at_exit (explorer))
    return TRUE;

  mm_explorer_succeed (explorer, next);
  return FALSE;
}

static void
explore (MmExplorer *explorer)
{
  MmPort heading;
  MmPort first_heading;
  MmMazeCell first_cell;

  while (!touch_wall (explorer, &heading))
    if (!advance (explorer, MM_DIRECTION_UP))
      return;

  if (!steer (explorer, &heading))
    return;

  first_cell = explorer->cell;
  first_heading = heading;
  do
    {
      if (!advance (explorer, heading))
        return;
      steer (explorer, &heading);
    }
  while (heading != first_heading || !mm_maze_cell_equal (explorer->cell, first_cell));

  explorer->solution->outcome = MM_MAZE_OUTCOME_CIRCLING;
}

const MmMazeMethod mm_maze_method_wall_follower = {
  .id = "wall-follower",
  /* Translators: a method that solves mazes. */
  .name = N_("Wall follower"),
  .description =
      N_("Keeps its right hand on the wall. Where there are loops, it may go round in circles."),
  .explore = explore,
};
