/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A random walk digs until it is stuck; then the first untouched room in reading order is joined
 * to the maze, and the walk goes on from there. Since the first walk starts in the first room, the
 * hunted room always touches the maze, and the hunt never has to look back: linear time. */

#include <glib/gi18n.h>

#include "mm-carver.h"

static void
dig (MmCarver *carver, int room)
{
  for (guint sides; (sides = mm_carver_fresh_sides (carver, room)) != 0;)
    room = mm_carver_open (carver, room, mm_carver_pick_side (carver, sides));
}

static void
carve (MmCarver *carver)
{
  int first = mm_carver_room (carver, 0, 0);
  int last = mm_carver_room (carver, carver->width - 1, carver->height - 1);

  dig (carver, first);
  for (int room = first + 1; room <= last && mm_carver_report (carver, room, last); room++)
    if (carver->rooms[room] == 0)
      {
        mm_carver_open (carver, room,
                        mm_carver_pick_side (carver, mm_carver_carved_sides (carver, room)));
        dig (carver, room);
      }
}

const MmMazeGenerator mm_maze_generator_hunt_and_kill = {
  .id = "hunt-and-kill",
  /* Translators: an algorithm that makes mazes. */
  .name = N_("Hunt and kill"),
  .description = N_("Digs on at random and, when stuck, hunts for a fresh room: few dead ends."),
  .carve = carve,
};
