/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Breadth-first search from both ends, a level at a time, on whichever side has the smaller
 * frontier. The two sides share no cell when a level begins, so the first move that joins them lies
 * on a shortest path. This version records its steps for the window; mm-maze-shortest.c is the fast
 * one. */

#include <glib/gi18n.h>

#include "mm-explorer.h"
#include "mm-maze-shortest.h"

#define FROM_EXIT MM_EXPLORER_FLAG

/* Ends the search with the path through the current cell and its neighbour in @way. */
static void
join (MmExplorer *explorer, MmPort way)
{
  MmMazeCell cell = explorer->cell;
  MmMazePath *path;

  if (*mm_explorer_marks (explorer, cell) & FROM_EXIT)
    {
      cell = mm_topology_step (explorer->grid, cell, way);
      way = mm_topology_reverse (explorer->grid, way);
    }

  mm_explorer_succeed (explorer, cell);
  path = explorer->solution->path;
  do
    mm_maze_path_append (path, way);
  while (mm_explorer_get_parent (explorer, mm_maze_path_get_end (path), &way));
}

/* Queues the current cell's new neighbours. Returns FALSE if one belongs to the other side. */
static gboolean
spread (MmExplorer *explorer, GArray *queue)
{
  const MmMazeGrid *grid = explorer->grid;
  guint8 side = *mm_explorer_marks (explorer, explorer->cell) & FROM_EXIT;

  /* Going through the doors alone spares a branch at each wall, which cannot be predicted. */
  for (guint ports = grid->tiling != NULL
                         ? grid->doors[mm_maze_grid_index (grid, explorer->cell)] & MM_ALL_PORTS
                         : (1U << MM_N_DIRECTIONS) - 1;
       ports != 0; ports &= ports - 1)
    {
      MmPort way = (MmPort) __builtin_ctz (ports);
      MmMazeCell next;

      if (!mm_topology_pass (explorer->grid, explorer->cell, way, &next))
        continue;

      if (!(*mm_explorer_marks (explorer, next) &
            (MM_SEARCH_MARK_VISITED | MM_SEARCH_MARK_FRONTIER)))
        {
          mm_explorer_discover (explorer, way, next);
          mm_explorer_link (explorer, next, way);
          *mm_explorer_marks (explorer, next) |= side;
          g_array_append_val (queue, next);
        }
      else if ((*mm_explorer_marks (explorer, next) & FROM_EXIT) != side)
        {
          join (explorer, way);
          return FALSE;
        }
    }

  return TRUE;
}

/* Replaces the level in @queue with the next. Returns FALSE if the search is over. */
static gboolean
advance (MmExplorer *explorer, GArray *queue)
{
  guint level = queue->len;

  for (guint i = 0; i < level; i++)
    if (!mm_explorer_visit (explorer, g_array_index (queue, MmMazeCell, i)) ||
        !spread (explorer, queue))
      return FALSE;

  g_array_remove_range (queue, 0, level);
  return queue->len > 0;
}

static void
explore (MmExplorer *explorer)
{
  g_autoptr (GArray) forward = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  g_autoptr (GArray) backward = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  MmMazeCell cell;

  for (gboolean more = mm_maze_grid_find (explorer->grid, MM_BLOCK_EXIT, &cell); more;
       more = mm_maze_grid_find_next (explorer->grid, MM_BLOCK_EXIT, &cell))
    {
      *mm_explorer_marks (explorer, cell) |= MM_SEARCH_MARK_FRONTIER | FROM_EXIT;
      g_array_append_val (backward, cell);
    }

  if (spread (explorer, forward))
    while (advance (explorer, forward->len <= backward->len ? forward : backward))
      ;
}

const MmMazeMethod mm_maze_method_shortest = {
  .id = "shortest",
  /* Translators: a method that solves mazes. */
  .name = N_("Shortest path"),
  .description =
      N_("Spreads out from the start and from the exits at once, until the two searches meet."),
  .explore = explore,
  .solve = mm_maze_solve_shortest,
};
