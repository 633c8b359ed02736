/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Breadth-first search, a step for each cell taken from the queue. The queue holds only two
 * levels: the cells at the current distance, and those one move further. */

#include <glib/gi18n.h>

#include "mm-explorer.h"

static void
queue_neighbours (MmExplorer *explorer, GArray *queue)
{
  for (guint i = 0; i < explorer->n_ports; i++)
    {
      MmPort way = explorer->ports[i];
      MmMazeCell next;

      if (mm_explorer_can_enter (explorer, explorer->cell, way,
                                 MM_SEARCH_MARK_VISITED | MM_SEARCH_MARK_FRONTIER, &next))
        {
          mm_explorer_discover (explorer, way, next);
          mm_explorer_link (explorer, next, way);
          g_array_append_val (queue, next);
        }
    }
}

void
mm_explorer_flood (MmExplorer *self)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));

  queue_neighbours (self, queue);
  while (queue->len > 0)
    {
      guint level = queue->len;

      for (guint i = 0; i < level; i++)
        {
          if (!mm_explorer_visit (self, g_array_index (queue, MmMazeCell, i)))
            return;
          if (mm_explorer_is_at_exit (self))
            {
              mm_explorer_succeed (self, self->cell);
              return;
            }
          queue_neighbours (self, queue);
        }

      g_array_remove_range (queue, 0, level);
    }
}

const MmMazeMethod mm_maze_method_breadth_first = {
  .id = "breadth-first",
  /* Translators: a method that solves mazes. */
  .name = N_("Breadth-first"),
  .description = N_(
      "Visits every cell one move away, then two, and so on; the first exit it meets is the nearest."),
  .uses_order = TRUE,
  .explore = mm_explorer_flood,
};
