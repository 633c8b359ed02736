/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A random depth-first search. Each room's arrow points back to the room that it was entered from,
 * so there is no stack. Every room is entered once and left once. */

#include <glib/gi18n.h>

#include "mm-carver.h"

static void
carve (MmCarver *shared)
{
  /* A copy that no store to a room can alias stays in registers. */
  MmCarver carver = *shared;
  guint total = mm_carver_count_rooms (&carver);
  int room = mm_carver_pick_room (&carver);

  for (guint done = 1; done < total && mm_carver_report (&carver, done, total); done++)
    {
      MmDirection direction;
      guint sides;

      while ((sides = mm_carver_fresh_sides (&carver, room)) == 0)
        room += carver.offsets[mm_carver_get_arrow (&carver, room)];

      direction = mm_carver_pick_side (&carver, sides);
      room = mm_carver_open (&carver, room, direction);
      carver.rooms[room] |= mm_direction_opposite (direction) << MM_ROOM_ARROW_SHIFT;
    }

  shared->random = carver.random;
}

const MmMazeGenerator mm_maze_generator_backtracker = {
  .id = "backtracker",
  /* Translators: an algorithm that makes mazes. */
  .name = N_("Backtracker"),
              .description =
                  N_("Digs on at random and backs up when stuck: long, winding corridors."),
                      .carve = carve,
              };
