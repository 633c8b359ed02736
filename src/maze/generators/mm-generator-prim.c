/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prim's algorithm in its usual form for mazes: of the rooms that touch the maze, which are
 * flagged and listed, a random one joins it through a random wall. Constant time a room. */

#include <glib/gi18n.h>

#include "mm-carver.h"

static void
list_neighbours (MmCarver *carver, int room, GArray *fringe)
{
  for (guint sides = mm_carver_fresh_sides (carver, room); sides != 0; sides &= sides - 1)
    {
      int next = mm_carver_neighbour (carver, room, (MmPort) __builtin_ctz (sides));

      carver->rooms[next] = MM_ROOM_FLAG;
      g_array_append_val (fringe, next);
    }
}

static void
carve (MmCarver *carver)
{
  g_autoptr (GArray) fringe = g_array_new (FALSE, FALSE, sizeof (int));
  guint total = mm_carver_count_rooms (carver);
  int first = mm_carver_pick_room (carver);
  MmPort direction;

  if (total == 1)
    return;

  /* A door is what tells a room of the maze, so the first two join together. */
  direction = mm_carver_pick_side (carver, mm_carver_fresh_sides (carver, first));
  list_neighbours (carver, mm_carver_open (carver, first, direction), fringe);
  list_neighbours (carver, first, fringe);

  for (guint done = 2; done < total && mm_carver_report (carver, done, total); done++)
    {
      guint chosen = mm_random_below (&carver->random, fringe->len);
      int room = g_array_index (fringe, int, chosen);

      g_array_remove_index_fast (fringe, chosen);
      direction = mm_carver_pick_side (carver, mm_carver_carved_sides (carver, room));
      mm_carver_open (carver, room, direction);
      list_neighbours (carver, room, fringe);
    }
}

const MmMazeGenerator mm_maze_generator_prim = {
  .id = "prim",
  /* Translators: an algorithm that makes mazes. */
  .name = N_("Prim"),
  .description = N_("Grows outward from one room: many short dead ends."),
  .carve = carve,
};
