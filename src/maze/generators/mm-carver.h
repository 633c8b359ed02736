/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-generator.h"
#include "mm-random.h"

/* The number of random choices, which divides evenly among one, two, three or four sides. */
#define MM_CARVER_N_CHOICES 12

/* The grid of rooms in which a generator opens doors. Each room is one byte and is addressed by its
 * index. It starts as 0, which is closed on every side. A border of MM_ROOM_OUTSIDE bytes makes
 * bounds checks needless. Plain squares find their neighbours by arithmetic, and the rooms of a
 * tiling look them up in a table. */
struct _MmCarver
{
  int width;
  int height;
  int offsets[MM_N_DIRECTIONS]; /* from a room to its neighbours */
  guint8 *rooms;
  guint n_rooms;
  guint n_ports;
  /* NULL for plain squares. For each kind of room and each port, the offset of the neighbour, which
   * is room 0 where there is none. Where `kinds` is NULL, each room is a kind of its own. */
  int *neighbours;
  guint8 *kinds;
  GArray *log; /* the MmCarvedDoor that were opened, in order; NULL unless they are recorded */
  MmRandom random;
  MmProgress *progress;

  /* For each random choice, the direction that it picks from each set of sides, two bits each. */
  guint32 choices[MM_CARVER_N_CHOICES];

  /* For each set of a tiling's ports: how many it holds, then each port, in four bits apiece. */
  guint32 port_lists[MM_ALL_PORTS + 1];
};

enum
{
  MM_ROOM_DOORS = MM_ALL_PORTS, /* bit P: the wall at MmPort P is open */
  MM_ROOM_OUTSIDE = 1 << 6,     /* part of the border, or outside the silhouette */
  MM_ROOM_FLAG = 1 << 7,        /* for the generator to use */
};

typedef struct
{
  guint32 room : 29;
  guint32 port : 3;
} MmCarvedDoor;

/* Prepares to carve the rooms of @grid, which has a tiling, or plain squares if that is NULL. */
void mm_carver_init (MmCarver *self,
                     const MmMazeRecipe *recipe,
                     const MmMazeGrid *grid,
                     MmProgress *progress);
void mm_carver_clear (MmCarver *self);

/* Returns the row and the column of @room. */
MmMazeCell mm_carver_get_cell (const MmCarver *self, int room);

/* Gives @percent of the dead ends a second door. */
void mm_carver_braid (MmCarver *self, int percent);

/* Rebuilds the maze in the log so that corridors cross in @percent of the rooms where they can. The
 * tunnels are marked in the doors of @grid. */
void mm_carver_weave (MmCarver *self, MmMazeGrid *grid, int percent);

/* Returns the offsets of the neighbours of @room in a tiling. */
static inline int *
mm_carver_get_offsets (const MmCarver *self, int room)
{
  return self->neighbours +
         (gsize) (self->kinds != NULL ? self->kinds[room] : room) * self->n_ports;
}

static inline int
mm_carver_neighbour (const MmCarver *self, int room, MmPort port)
{
  return G_LIKELY (self->neighbours == NULL) ? room + self->offsets[port]
                                             : room + mm_carver_get_offsets (self, room)[port];
}

static inline int
mm_carver_room (const MmCarver *self, int x, int y)
{
  return (y + 1) * self->offsets[MM_DIRECTION_DOWN] + x + 1;
}

static inline guint
mm_carver_count_rooms (const MmCarver *self)
{
  return self->n_rooms;
}

/* Returns a number from 0 to @bound - 1. */
static inline int
mm_carver_roll (MmCarver *self, int bound)
{
  return (int) mm_random_below (&self->random, (guint32) bound);
}

static inline int
mm_carver_pick_room (MmCarver *self)
{
  int room;

  do
    {
      int x = mm_carver_roll (self, self->width);
      int y = mm_carver_roll (self, self->height);

      room = mm_carver_room (self, x, y);
    }
  while (self->rooms[room] & MM_ROOM_OUTSIDE);

  return room;
}

/* Picks one of @sides, a set of directions that is not empty. */
static inline MmPort
mm_carver_pick_side (MmCarver *self, guint sides)
{
  guint32 list;

  if (G_LIKELY (self->neighbours == NULL))
    return (self->choices[mm_carver_roll (self, MM_CARVER_N_CHOICES)] >> (2 * sides)) %
           MM_N_DIRECTIONS;

  list = self->port_lists[sides];
  return (list >> (4 + 4 * mm_carver_roll (self, list % 16))) % 16;
}

/* Returns the set of directions in which @room's neighbour has none of @bits. */
static inline guint
mm_carver_sides_without (const MmCarver *self, int room, guint8 bits)
{
  const guint8 *here = self->rooms + room;
  int stride = self->offsets[MM_DIRECTION_DOWN];

  if (G_UNLIKELY (self->neighbours != NULL))
    {
      const int *offsets = mm_carver_get_offsets (self, room);
      guint sides = 0;

      /* Every tiling has four or six ports, and the compiler unrolls loops of a fixed length. */
      for (MmPort port = 0; port < 4; port++)
        sides |= (guint) !(here[offsets[port]] & bits) << port;
      if (self->n_ports == MM_MAX_PORTS)
        for (MmPort port = 4; port < MM_MAX_PORTS; port++)
          sides |= (guint) !(here[offsets[port]] & bits) << port;
      return sides;
    }

  /* Taking 1 from a byte sets the bits above it only if it is 0. That is quicker than comparing. */
  return ((((here[-stride] & bits) - 1U) & 0x100U << MM_DIRECTION_UP) |
          (((here[1] & bits) - 1U) & 0x100U << MM_DIRECTION_RIGHT) |
          (((here[stride] & bits) - 1U) & 0x100U << MM_DIRECTION_DOWN) |
          (((here[-1] & bits) - 1U) & 0x100U << MM_DIRECTION_LEFT)) >>
         8;
}

/* Returns the set of directions in which @room's neighbour is a room that nothing has touched. */
static inline guint
mm_carver_fresh_sides (const MmCarver *self, int room)
{
  return mm_carver_sides_without (self, room, G_MAXUINT8);
}

/* Returns the set of directions in which @room's neighbour has a door. */
static inline guint
mm_carver_carved_sides (const MmCarver *self, int room)
{
  return mm_carver_sides_without (self, room, MM_ROOM_DOORS) ^ ((1U << self->n_ports) - 1);
}

/* Opens the wall on one side of @room, and returns the room behind it. */
static inline int
mm_carver_open (MmCarver *self, int room, MmPort port)
{
  guint8 *rooms = self->rooms;
  int next = mm_carver_neighbour (self, room, port);
  MmPort back = G_LIKELY (self->neighbours == NULL)
                    ? mm_direction_opposite (port)
                    : port + (port < self->n_ports / 2 ? self->n_ports : 0) - self->n_ports / 2;

  if (G_UNLIKELY (self->log != NULL) && !(rooms[room] & 1U << port))
    g_array_append_val (self->log, ((MmCarvedDoor){ .room = (guint32) room, .port = port }));

  rooms[room] |= 1U << port;
  rooms[next] |= 1U << back;

  return next;
}

/* Says that @done of @total pieces of work are done. Returns FALSE when the generator should give
 * up. It is cheap enough to call for every room. */
static inline gboolean
mm_carver_report (const MmCarver *self, guint done, guint total)
{
  return G_LIKELY (done % 256 != 0) ||
         mm_progress_update (self->progress, (double) done / total, NULL);
}

extern const MmMazeGenerator mm_maze_generator_backtracker;
extern const MmMazeGenerator mm_maze_generator_prim;
extern const MmMazeGenerator mm_maze_generator_kruskal;
extern const MmMazeGenerator mm_maze_generator_wilson;
extern const MmMazeGenerator mm_maze_generator_eller;
extern const MmMazeGenerator mm_maze_generator_hunt_and_kill;
extern const MmMazeGenerator mm_maze_generator_division;
extern const MmMazeGenerator mm_maze_generator_sidewinder;
