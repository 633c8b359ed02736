/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-heading.h"

#include <glib/gi18n.h>

#include "mm-maze-marks.h"
#include "mm-topology.h"

#define HEADING_ANGLE (2 * G_PI / MM_N_HEADINGS)

/* In radians. An arrow takes a door up to 80 degrees away, so that a held key never turns back. A
 * diagonal key reaches 40 degrees, so that it does nothing among squares. */
#define ARROW_REACH 1.4
#define DIAGONAL_REACH 0.7
#define TIE_BREAK 0.001

MmHeading
mm_heading_of_port (const MmMazeGrid *grid, MmMazeCell cell, MmPort port)
{
  return (lround (mm_topology_get_bearing (grid, cell, port) / HEADING_ANGLE) + MM_N_HEADINGS) %
         MM_N_HEADINGS;
}

const char *
mm_heading_get_name (MmHeading heading)
{
  static const char *const diagonals[] = {
    NC_("direction", "up-right"),
    NC_("direction", "down-right"),
    NC_("direction", "down-left"),
    NC_("direction", "up-left"),
  };

  return heading % 2 == 0 ? mm_direction_get_name (heading / 2)
                          : g_dpgettext2 (NULL, "direction", diagonals[heading / 2]);
}

gboolean
mm_heading_find_door (const MmMazeGrid *grid,
                      MmMazeCell cell,
                      MmHeading heading,
                      const guint8 *marks,
                      MmPort *port)
{
  double reach = heading % 2 == 0 ? ARROW_REACH : DIAGONAL_REACH;
  double least = reach;

  for (MmPort way = 0; way < mm_topology_count_ports (grid); way++)
    {
      MmMazeCell next;
      double angle;

      if (!mm_topology_pass (grid, cell, way, &next))
        continue;

      angle = fabs (
          mm_bearing_subtract (mm_topology_get_bearing (grid, cell, way), heading * HEADING_ANGLE));
      if (marks != NULL && marks[mm_maze_grid_index (grid, next)] & MM_WALK_MARK_VISITED)
        angle += TIE_BREAK;
      if (angle < least)
        {
          least = angle;
          *port = way;
        }
    }

  return least < reach;
}
