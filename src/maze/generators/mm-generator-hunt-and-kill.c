/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A random walk digs until it is stuck; then the first untouched room in reading order is joined
 * to the maze, and the walk goes on from there. Since the first walk starts in the first room, in
 * a rectangle of squares the hunted room always touches the maze, and one pass is enough. Other
 * shapes take a few more, which go up and down in turn. */

#include <glib/gi18n.h>

#include "mm-carver.h"

/* Returns how many rooms the walk has added. */
static guint
dig (MmCarver *carver, int room)
{
  guint count = 0;

  for (guint sides; (sides = mm_carver_fresh_sides (carver, room)) != 0; count++)
    room = mm_carver_open (carver, room, mm_carver_pick_side (carver, sides));

  return count;
}

static void
carve (MmCarver *carver)
{
  int last = mm_carver_room (carver, carver->width - 1, carver->height - 1);
  guint total = mm_carver_count_rooms (carver);
  int room = 0;
  guint done;

  while (carver->rooms[room] != 0)
    room++;

  done = 1 + dig (carver, room);
  for (int stride = 1; done < total; stride = -stride, room += stride)
    for (; room > 0 && room <= last; room += stride)
      {
        guint sides;

        if (carver->rooms[room] != 0 || (sides = mm_carver_carved_sides (carver, room)) == 0)
          continue;
        if (!mm_carver_report (carver, done, total))
          return;

        mm_carver_open (carver, room, mm_carver_pick_side (carver, sides));
        done += 1 + dig (carver, room);
      }
}

const MmMazeGenerator mm_maze_generator_hunt_and_kill = {
  .id = "hunt-and-kill",
  /* Translators: an algorithm that makes mazes. */
  .name = N_("Hunt and kill"),
  .description = N_("Digs on at random and, when stuck, hunts for a fresh room: few dead ends."),
  .carve = carve,
};
