/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Wilson's algorithm. From each room outside the maze, a random walk goes on until it meets the
 * maze. Each room's arrow keeps the way the walk last left it, so following the arrows skips every
 * loop; that route joins the maze. The result is a uniform spanning tree, whichever room comes
 * first, in time N log N for a square of N rooms. A long, narrow maze would take time N² if its
 * first walks had far to go, so rooms are taken outward from the middle. */

#include <glib/gi18n.h>

#include "mm-carver.h"

#define IN_MAZE (MM_ROOM_DOORS | MM_ROOM_FLAG)

/* Leaves arrows from @room to the maze. Returns FALSE if cancelled. */
static gboolean
wander (MmCarver *carver, int room)
{
  guint8 *rooms = carver->rooms;

  for (guint round = 1; round % 4096 != 0 || mm_progress_check (carver->progress, NULL); round++)
    {
      guint64 bits = mm_random_next (&carver->random);

      for (int i = 0; i < 32; i++, bits /= MM_N_DIRECTIONS)
        {
          MmDirection direction = bits % MM_N_DIRECTIONS;
          int next = room + carver->offsets[direction];

          if (G_UNLIKELY (rooms[next] & MM_ROOM_OUTSIDE))
            continue;

          rooms[room] = (guint8) (direction << MM_ROOM_ARROW_SHIFT);
          if (rooms[next] & IN_MAZE)
            return TRUE;
          room = next;
        }
    }

  return FALSE;
}

static void
follow_arrows (MmCarver *carver, int room)
{
  gboolean arrived = FALSE;

  while (!arrived)
    {
      MmDirection direction = carver->rooms[room] >> MM_ROOM_ARROW_SHIFT;

      arrived = carver->rooms[room + carver->offsets[direction]] & IN_MAZE;
      room = mm_carver_open (carver, room, direction);
    }
}

/* Returns number @rank of 0 to @count - 1, going up from the middle and then down from it. */
static int
from_the_middle (int rank, int count)
{
  return rank < count - count / 2 ? count / 2 + rank : count - 1 - rank;
}

static void
carve (MmCarver *carver)
{
  carver->rooms[mm_carver_room (carver, carver->width / 2, carver->height / 2)] = MM_ROOM_FLAG;

  for (int i = 0; i < carver->height; i++)
    {
      if (!mm_progress_update (carver->progress, (double) i / carver->height, NULL))
        return;

      for (int j = 0; j < carver->width; j++)
        {
          int room = mm_carver_room (carver, from_the_middle (j, carver->width),
                                     from_the_middle (i, carver->height));

          if (carver->rooms[room] & IN_MAZE)
            continue;
          if (!wander (carver, room))
            return;
          follow_arrows (carver, room);
        }
    }
}

const MmMazeGenerator mm_maze_generator_wilson = {
  .id = "wilson",
  /* Translators: an algorithm that makes mazes. */
  .name = N_("Wilson"),
  .description =
      N_("Joins random walks with their loops erased: every possible maze is equally likely."),
  .carve = carve,
};
