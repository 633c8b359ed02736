/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This is a randomised depth-first search. Its stack holds only the rooms that had another
 * unvisited neighbour, so backtracking skips corridors. It takes constant time for each room. */

#include <glib/gi18n.h>

#include "mm-carver.h"

static void
carve (MmCarver *shared)
{
  /* A copy that no store to a room can alias stays in registers. */
  MmCarver carver = *shared;
  guint total = mm_carver_count_rooms (&carver);
  g_autofree int *forks = g_new0 (int, total);
  int room = mm_carver_pick_room (&carver);
  guint n_forks = 0;

  for (guint done = 1; done < total && mm_carver_report (&carver, done, total); done++)
    {
      guint sides;

      while ((sides = mm_carver_fresh_sides (&carver, room)) == 0)
        room = forks[--n_forks];

      forks[n_forks] = room;
      n_forks += (sides & (sides - 1)) != 0;
      room = mm_carver_open (&carver, room, mm_carver_pick_side (&carver, sides));
    }

  shared->random = carver.random;
}

const MmMazeGenerator mm_maze_generator_backtracker = {
  .id = "backtracker",
  /* Translators: an algorithm that makes mazes. */
  .name = N_("Backtracker"),
  .description = N_("Digs on at random and backs up when stuck: long, winding corridors."),
  .carve = carve,
};
