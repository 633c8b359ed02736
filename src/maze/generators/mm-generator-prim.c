/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prim's algorithm in its usual form for mazes: of the rooms that touch the maze, which are
 * flagged and listed, a random one joins it through a random wall. Constant time a room. */

#include <glib/gi18n.h>

#include "mm-carver.h"

/* Appends the untouched neighbours of @room to the @length rooms of @fringe, and returns the new
 * length. The processor cannot predict which those are, so each neighbour is written after the end
 * of the list and only the count depends on it. */
static inline guint
list_neighbours (MmCarver *carver, int room, int *fringe, guint length)
{
  guint n_ports = carver->neighbours == NULL ? MM_N_DIRECTIONS : carver->n_ports;

  for (MmPort port = 0; port < n_ports; port++)
    {
      int next = mm_carver_neighbour (carver, room, port);

      fringe[length] = next;
      length += carver->rooms[next] == 0;
      carver->rooms[next] |= MM_ROOM_FLAG;
    }

  return length;
}

static void
carve (MmCarver *shared)
{
  /* A copy that no store to a room can alias stays in registers. */
  MmCarver carver = *shared;
  guint total = mm_carver_count_rooms (&carver);
  g_autofree int *fringe = g_new0 (int, total);
  int first = mm_carver_pick_room (&carver);
  guint length = 0;

  /* A door is what tells a room of the maze, so the first two join together. */
  if (total > 1)
    {
      MmPort side = mm_carver_pick_side (&carver, mm_carver_fresh_sides (&carver, first));

      length = list_neighbours (&carver, mm_carver_open (&carver, first, side), fringe, length);
      length = list_neighbours (&carver, first, fringe, length);
    }

  for (guint done = 2; done < total && mm_carver_report (&carver, done, total); done++)
    {
      guint chosen = mm_random_below (&carver.random, length);
      int room = fringe[chosen];
      MmPort side = mm_carver_pick_side (&carver, mm_carver_carved_sides (&carver, room));

      fringe[chosen] = fringe[--length];
      length = list_neighbours (&carver, room, fringe, length);
      mm_carver_open (&carver, room, side);
    }

  shared->random = carver.random;
}

const MmMazeGenerator mm_maze_generator_prim = {
  .id = "prim",
  /* Translators: an algorithm that makes mazes. */
  .name = N_("Prim"),
  .description = N_("Grows outward from one room: many short dead ends."),
  .carve = carve,
};
