/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Wilson's algorithm. From each room outside the maze, a random walk goes on until it meets the
 * maze. Each room's arrow keeps the way the walk last left it, so following the arrows skips every
 * loop; that route joins the maze. The result is a uniform spanning tree, whichever room comes
 * first, in time N log N for a square of N rooms. A long, narrow maze would take time N² if its
 * first walks had far to go, so rooms are taken outward from the middle. */

#include <glib/gi18n.h>

#include "mm-carver.h"

#define IN_MAZE (MM_ROOM_DOORS | MM_ROOM_FLAG)

/* How many steps a walk takes at a time. Among squares, one random number serves for them all. */
#define N_STEPS 32

/* Takes the walk from *@room through @port, unless that leads outside. Returns TRUE if it leads to
 * the maze. */
static inline gboolean
step (const guint8 *rooms, guint8 *arrows, gssize *room, MmPort port, gssize offset)
{
  gssize next = *room + offset;

  arrows[*room] = (guint8) port;
  if (G_UNLIKELY (rooms[next] != 0))
    return (rooms[next] & IN_MAZE) != 0;

  *room = next;
  return FALSE;
}

/* Takes N_STEPS steps among plain squares. Returns TRUE as soon as the walk meets the maze. */
static gboolean
walk_among_squares (MmCarver *carver, guint8 *arrows, gssize *room)
{
  const guint8 *rooms = carver->rooms;
  guint64 bits = mm_random_next (&carver->random);

  /* Most of the time goes here, and counting the steps would be a good part of it. */
#pragma GCC unroll 32
  for (int i = 0; i < N_STEPS; i++, bits /= MM_N_DIRECTIONS)
    if (step (rooms, arrows, room, bits % MM_N_DIRECTIONS, carver->offsets[bits % MM_N_DIRECTIONS]))
      return TRUE;

  return FALSE;
}

/* Does the same in a tiling. */
static gboolean
walk_in_tiling (MmCarver *carver, guint8 *arrows, gssize *room)
{
  /* This number is not used, but the mazes of released seeds depend on its being drawn. */
  mm_random_next (&carver->random);

  for (int i = 0; i < N_STEPS; i++)
    {
      MmPort port = (MmPort) mm_carver_roll (carver, (int) carver->n_ports);

      if (step (carver->rooms, arrows, room, port,
                mm_carver_get_offsets (carver, (int) *room)[port]))
        return TRUE;
    }

  return FALSE;
}

/* Leaves arrows from @room to the maze. Returns FALSE if cancelled. */
static gboolean
wander (MmCarver *carver, guint8 *arrows, gssize room)
{
  for (guint round = 1; round % 4096 != 0 || mm_progress_check (carver->progress, NULL); round++)
    if (carver->neighbours == NULL ? walk_among_squares (carver, arrows, &room)
                                   : walk_in_tiling (carver, arrows, &room))
      return TRUE;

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
