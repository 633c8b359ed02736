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
wander (MmCarver *carver, guint8 *arrows, int room)
{
  const guint8 *rooms = carver->rooms;
  gboolean is_plain = carver->neighbours == NULL;

  for (guint round = 1; round % 4096 != 0 || mm_progress_check (carver->progress, NULL); round++)
    {
      guint64 bits = mm_random_next (&carver->random);

      for (int i = 0; i < 32; i++, bits /= MM_N_DIRECTIONS)
        {
          MmPort direction = is_plain ? bits % MM_N_DIRECTIONS
                                      : (MmPort) mm_carver_roll (carver, (int) carver->n_ports);
          int next = is_plain ? room + carver->offsets[direction]
                              : mm_carver_neighbour (carver, room, direction);

          if (G_UNLIKELY (rooms[next] & MM_ROOM_OUTSIDE))
            continue;

          arrows[room] = (guint8) direction;
          if (rooms[next] & IN_MAZE)
            return TRUE;
          room = next;
        }
    }

  return FALSE;
}

static void
follow_arrows (MmCarver *carver, const guint8 *arrows, int room)
{
  gboolean arrived = FALSE;

  while (!arrived)
    {
      MmPort direction = arrows[room];

      arrived = carver->rooms[mm_carver_neighbour (carver, room, direction)] & IN_MAZE;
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
  g_autofree guint8 *arrows =
      g_malloc ((gsize) mm_carver_room (carver, carver->width, carver->height));
  gboolean has_root = FALSE;

  for (int i = 0; i < carver->height; i++)
    {
      if (!mm_progress_update (carver->progress, (double) i / carver->height, NULL))
        return;

      for (int j = 0; j < carver->width; j++)
        {
          int room = mm_carver_room (carver, from_the_middle (j, carver->width),
                                     from_the_middle (i, carver->height));

          if (!has_root && carver->rooms[room] == 0)
            {
              carver->rooms[room] = MM_ROOM_FLAG;
              has_root = TRUE;
            }

          if (carver->rooms[room] != 0)
            continue;
          if (!wander (carver, arrows, room))
            return;
          follow_arrows (carver, arrows, room);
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
