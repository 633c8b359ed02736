/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Kruskal's algorithm opens walls in random order, skipping those whose two rooms are already
 * connected. That gives the minimum spanning tree for random weights. The same tree is computed
 * here by Borůvka's algorithm, which reads memory sequentially: in each round, every connected
 * component opens its lightest wall. Each round at least halves the components, so the time is
 * linear. */

#include <glib/gi18n.h>

#include "mm-carver.h"
#include "mm-disjoint-sets.h"

/* A wall between two groups. */
typedef struct
{
  guint32 name; /* see open_wall() */
  guint32 groups[2];
} Wall;

typedef struct
{
  MmCarver *carver;
  guint32 salts[2];
  guint32 n_groups;
  guint32 *parents; /* by group: one that it has merged with, or itself */
  Wall *walls;
  gsize n_walls;
} Forest;

/* Scrambles a wall's name one to one, so that no two walls weigh the same and none is stored. */
static guint32
weigh (const Forest *self, guint32 name)
{
  guint32 bits = (name ^ self->salts[0]) * 0x9e3779b1U;

  bits = ((bits ^ (bits >> 16)) + self->salts[1]) * 0x85ebca6bU;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
  return bits ^ (bits >> 16);
}

/* Opens @wall, which may be open already. */
static void
open_wall (Forest *self, Wall wall)
{
  mm_sets_join (self->parents, wall.groups[0], wall.groups[1]);
  if (self->carver->neighbours != NULL)
    mm_carver_open (self->carver, (int) (wall.name / MM_MAX_PORTS), wall.name % MM_MAX_PORTS);
  else
    mm_carver_open (self->carver, (int) (wall.name / 2),
                    wall.name % 2 ? MM_DIRECTION_DOWN : MM_DIRECTION_RIGHT);
}

/* Returns the name of the wall that open_wall() opened as @door. */
static guint32
name_door (const Forest *self, MmCarvedDoor door)
{
  if (self->carver->neighbours != NULL)
    return (guint32) door.room * MM_MAX_PORTS + door.port;

  return (guint32) door.room * 2 + (door.port == MM_DIRECTION_DOWN);
}

static int
compare_weights (gconstpointer a, gconstpointer b, gpointer forest)
{
  guint32 first = weigh (forest, name_door (forest, *(const MmCarvedDoor *) a));
  guint32 second = weigh (forest, name_door (forest, *(const MmCarvedDoor *) b));

  return (first > second) - (first < second);
}

static void
begin_round (Forest *self)
{
  for (guint32 group = 0; group < self->n_groups; group++)
    self->parents[group] = group;
}

/* Numbers the merged groups from 0, leaving each old group's new number in its parent's place. */
static void
end_round (Forest *self)
{
  guint32 count = 0;

  for (guint32 group = 0; group < self->n_groups; group++)
    self->parents[group] =
        self->parents[group] == group ? count++ : self->parents[self->parents[group]];

  self->n_groups = count;
}

/* Lists @wall for the next round, if it still parts two groups. There is room for it. */
static void
keep_wall (Forest *self, Wall wall)
{
  guint32 a = self->parents[wall.groups[0]];
  guint32 b = self->parents[wall.groups[1]];

  self->walls[self->n_walls] = (Wall){ wall.name, { a, b } };
  self->n_walls += a != b;
}

/* Returns a wall of the room at (@x, @y), as the first round sees it: each room is a group. */
static inline Wall
get_wall (const MmCarver *carver, int x, int y, gboolean under)
{
  guint32 group = (guint32) (y * carver->width + x);

  return (Wall){ (guint32) mm_carver_room (carver, x, y) * 2 + (guint32) under,
                 { group, group + (under ? (guint32) carver->width : 1) } };
}

static Wall
find_lightest_wall (const Forest *self, int x, int y)
{
  const MmCarver *carver = self->carver;
  const Wall walls[] = { get_wall (carver, x, y - 1, TRUE), get_wall (carver, x, y, FALSE),
                         get_wall (carver, x, y, TRUE), get_wall (carver, x - 1, y, FALSE) };
  guint sides = mm_carver_sides_without (carver, mm_carver_room (carver, x, y), MM_ROOM_OUTSIDE);
  guint64 least = G_MAXUINT64;

  for (guint side = 0; side < MM_N_DIRECTIONS; side++)
    if (sides & (1U << side))
      least = MIN (least, (guint64) weigh (self, walls[side].name) << 32 | side);

  return walls[least % MM_N_DIRECTIONS];
}

/* The first round reads its walls off the grid: a list of them all would double the memory. */
static gboolean
merge_rooms (Forest *self)
{
  const MmCarver *carver = self->carver;

  begin_round (self);
  for (int y = 0; y < carver->height; y++)
    {
      if (!mm_progress_update (carver->progress, 0.5 * y / carver->height, NULL))
        return FALSE;
      for (int x = 0; x < carver->width; x++)
        open_wall (self, find_lightest_wall (self, x, y));
    }
  end_round (self);

  for (int y = 0; y < carver->height; y++)
    for (int x = 0; x < carver->width; x++)
      {
        if (x + 1 < carver->width)
          keep_wall (self, get_wall (carver, x, y, FALSE));
        if (y + 1 < carver->height)
          keep_wall (self, get_wall (carver, x, y, TRUE));
      }

  return TRUE;
}

/* In a tiling, every room begins as a group, and every wall is listed. */
static void
list_walls (Forest *self)
{
  const MmCarver *carver = self->carver;
  int n_cells = mm_carver_room (carver, carver->width, carver->height);
  g_autofree guint32 *groups = g_new0 (guint32, n_cells);
  guint32 count = 0;

  for (int room = 0; room < n_cells; room++)
    {
      if (carver->rooms[room] & MM_ROOM_OUTSIDE)
        continue;

      groups[room] = count++;
      for (MmPort port = 0; port < carver->n_ports; port++)
        {
          int next = mm_carver_neighbour (carver, room, port);

          if (next < room && !(carver->rooms[next] & MM_ROOM_OUTSIDE))
            self->walls[self->n_walls++] =
                (Wall){ (guint32) room * MM_MAX_PORTS + port, { groups[room], groups[next] } };
        }
    }
}

static void
merge_groups (Forest *self)
{
  /* By group: its lightest wall's weight, inverted so that 0 can mean none, over its index. */
  g_autofree guint64 *lightest = g_new0 (guint64, self->n_groups);
  gsize n_walls = self->n_walls;

  for (gsize i = 0; i < n_walls; i++)
    {
      const Wall *wall = &self->walls[i];
      guint64 key = (guint64) ~weigh (self, wall->name) << 32 | i;

      lightest[wall->groups[0]] = MAX (lightest[wall->groups[0]], key);
      lightest[wall->groups[1]] = MAX (lightest[wall->groups[1]], key);
    }

  begin_round (self);
  for (guint32 group = 0; group < self->n_groups; group++)
    open_wall (self, self->walls[(guint32) lightest[group]]);
  end_round (self);

  self->n_walls = 0;
  for (gsize i = 0; i < n_walls; i++)
    keep_wall (self, self->walls[i]);
}

static void
carve (MmCarver *carver)
{
  guint total = mm_carver_count_rooms (carver);
  guint64 salt = mm_random_next (&carver->random);
  g_autofree guint32 *parents = g_new (guint32, total);
  /* A plain square has two walls, and the first round opens at least one for every two rooms. */
  g_autofree Wall *walls =
      g_new (Wall, carver->neighbours != NULL ? total * carver->n_ports / 2 : total + total / 2);
  Forest forest = { .carver = carver,
                    .salts = { (guint32) salt, (guint32) (salt >> 32) },
                    .n_groups = total,
                    .parents = parents,
                    .walls = walls };

  if (carver->neighbours != NULL)
    list_walls (&forest);
  else if (total == 1 || !merge_rooms (&forest))
    return;

  while (forest.n_groups > 1 &&
         mm_progress_update (carver->progress, 1.0 - (double) forest.n_groups / total, NULL))
    merge_groups (&forest);

  /* Someone who watches is shown the doors in the order of Kruskal's own algorithm. */
  if (carver->log != NULL)
    g_array_sort_with_data (carver->log, compare_weights, &forest);
}

const MmMazeGenerator mm_maze_generator_kruskal = {
  .id = "kruskal",
  /* Translators: an algorithm that makes mazes. */
  .name = N_("Kruskal"),
  .description = N_("Opens walls in random order unless that would make a loop: an even texture."),
  .carve = carve,
};
