/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The first row is one corridor. Every other row is cut at random into runs, and each run opens one
 * door to the row above. It takes one pass and no extra memory. */

#include <glib/gi18n.h>

#include "mm-carver.h"

static void
carve_row (MmCarver *carver, int y)
{
  int run = mm_carver_room (carver, 0, y);
  int last = mm_carver_room (carver, carver->width - 1, y);

  for (int room = run; room <= last; room++)
    if (room < last && (y == 0 || mm_carver_roll (carver, 2) == 0))
      mm_carver_open (carver, room, MM_DIRECTION_RIGHT);
    else if (y > 0)
      {
        mm_carver_open (carver, run + mm_carver_roll (carver, room - run + 1), MM_DIRECTION_UP);
        run = room + 1;
      }
}

static void
carve (MmCarver *carver)
{
  for (int y = 0; y < carver->height; y++)
    {
      if (!mm_progress_update (carver->progress, (double) y / carver->height, NULL))
        return;
      carve_row (carver, y);
    }
}

const MmMazeGenerator mm_maze_generator_sidewinder = {
  .id = "sidewinder",
  /* Translators: an algorithm that makes mazes. */
  .name = N_("Sidewinder"),
  .description = N_("Joins short runs in each row to the row above: one corridor along the top."),
  .needs_rectangle = TRUE,
  .carve = carve,
};
