/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-generator.h"
#include "mm-random.h"

/* The number of random choices, which divides evenly among one, two, three or four sides. */
#define MM_CARVER_N_CHOICES 12

/* The grid of rooms in which a generator opens doors. Each room is one byte and is addressed by its
 * index. It starts as 0, which is closed on every side. A border of MM_ROOM_OUTSIDE bytes makes
 * bounds checks needless. */
struct _MmCarver
{
  int width;
  int height;
  int offsets[MM_N_DIRECTIONS]; /* from a room to its neighbours */
  guint8 *rooms;
  MmRandom random;
  MmProgress *progress;

  /* For each random choice, the direction that it picks from each set of sides, two bits each. */
  guint32 choices[MM_CARVER_N_CHOICES];
};

enum
{
  MM_ROOM_DOORS = 0xf,      /* bit D: the wall in MmDirection D is open */
  MM_ROOM_OUTSIDE = 1 << 4, /* part of the border */
  MM_ROOM_FLAG = 1 << 5,    /* for the generator to use */
  MM_ROOM_ARROW_SHIFT = 6,  /* two bits in which the generator may keep an MmDirection */
};

static inline int
mm_carver_room (const MmCarver *self, int x, int y)
{
  return (y + 1) * self->offsets[MM_DIRECTION_DOWN] + x + 1;
}

static inline guint
mm_carver_count_rooms (const MmCarver *self)
{
  return (guint) self->width * (guint) self->height;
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
  int x = mm_carver_roll (self, self->width);
  int y = mm_carver_roll (self, self->height);

  return mm_carver_room (self, x, y);
}

/* Picks one of @sides, a set of directions that is not empty. */
static inline MmDirection
mm_carver_pick_side (MmCarver *self, guint sides)
{
  guint32 choice = self->choices[mm_carver_roll (self, MM_CARVER_N_CHOICES)];

  return (choice >> (2 * sides)) % MM_N_DIRECTIONS;
}

/* Returns the set of directions in which @room's neighbour has none of @bits. */
static inline guint
mm_carver_sides_without (const MmCarver *self, int room, guint8 bits)
{
  const guint8 *here = self->rooms + room;
  int stride = self->offsets[MM_DIRECTION_DOWN];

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
  return mm_carver_sides_without (self, room, MM_ROOM_DOORS) ^ MM_ROOM_DOORS;
}

/* Opens the wall on one side of @room, and returns the room behind it. */
static inline int
mm_carver_open (MmCarver *self, int room, MmDirection direction)
{
  guint8 *rooms = self->rooms;
  int next = room + self->offsets[direction];

  rooms[room] |= 1U << direction;
  rooms[next] |= 1U << mm_direction_opposite (direction);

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
