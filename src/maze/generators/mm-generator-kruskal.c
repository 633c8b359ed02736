/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Kruskal's algorithm opens walls in random order, skipping those whose two rooms are already
 * connected. That gives the minimum spanning tree for random weights. The same tree is computed
 * here by Borůvka's algorithm, which reads memory sequentially: in each round, every group of
 * connected rooms opens its lightest wall. Each round at least halves the groups.
 *
 * The processor cannot predict a comparison of random weights, so the loops add up the results of
 * comparisons where they could branch on them. */

#include <glib/gi18n.h>

#include "mm-carver.h"

/* The weight of a place where there is no wall to open, at the edge of the maze. */
#define NO_WALL G_MAXUINT32

/* A wall between two groups. */
typedef struct
{
  guint32 name; /* see name_wall() */
  guint32 groups[2];
} Wall;

typedef struct
{
  MmCarver *carver;
  guint64 salt;
  guint32 n_groups;
  guint32 *links; /* by group: the group behind its lightest wall; see merge_linked_groups() */
  Wall *walls;    /* those that may yet be opened */
  gsize n_walls;
} Forest;

/* The weights of the walls of one row of squares. Each array has NO_WALL at index -1. */
typedef struct
{
  guint32 *right;
  guint32 *down;
} RowWeights;

/* Returns the number that stands for a wall. Among plain squares, both its rooms give the same. */
static inline guint32
name_wall (const MmCarver *carver, int room, MmPort port)
{
  if (carver->neighbours != NULL)
    return (guint32) room * MM_MAX_PORTS + port;

  return (guint32) (room + MIN (carver->offsets[port], 0)) * 2 + (port % 2 == 0);
}

/* Opens the wall called @name, which may be open already. */
static inline void
open_wall (MmCarver *carver, guint32 name)
{
  if (carver->neighbours != NULL)
    mm_carver_open (carver, (int) (name / MM_MAX_PORTS), name % MM_MAX_PORTS);
  else
    mm_carver_open (carver, (int) (name / 2), name % 2 ? MM_DIRECTION_DOWN : MM_DIRECTION_RIGHT);
}

/* Scrambles a wall's name one to one, so that no two walls weigh the same and none is stored. */
static inline guint32
weigh (guint64 salt, guint32 name)
{
  guint32 bits = (name ^ (guint32) salt) * 0x9e3779b1U;

  bits = ((bits ^ (bits >> 16)) + (guint32) (salt >> 32)) * 0x85ebca6bU;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
  return bits ^ (bits >> 16);
}

static guint32
weigh_door (const Forest *self, const MmCarvedDoor *door)
{
  return weigh (self->salt, name_wall (self->carver, door->room, door->port));
}

static int
compare_weights (gconstpointer a, gconstpointer b, gpointer forest)
{
  guint32 first = weigh_door (forest, a);
  guint32 second = weigh_door (forest, b);

  return (first > second) - (first < second);
}

/* Replaces each group's link with the number, from 0, of the larger group that it merges into.
 *
 * Following the links from any group ends at two groups that link to each other. One of each such
 * pair is linked to a new element, after those of the groups, which links to itself. */
static void
merge_linked_groups (Forest *self)
{
  guint32 *links = self->links;
  guint32 n_old = self->n_groups;
  guint32 end = n_old;

  for (guint32 group = 0; group < n_old; group++)
    {
      guint32 link = links[group];
      guint32 is_pair = links[link] == group;

      links[end] = end;
      links[group] = link + is_pair * (end - link);
      end += is_pair;
    }

  for (guint32 group = 0; group < n_old; group++)
    {
      /* Nearly every chain is this short, so the loop below seldom runs. */
      guint32 link = links[links[links[links[group]]]];

      while (link < n_old)
        link = links[link];
      links[group] = link;
    }

  for (guint32 group = 0; group < n_old; group++)
    links[group] -= n_old;
  self->n_groups = end - n_old;
}

/* Fills @weights for row @y of plain squares. */
static void
weigh_row (const Forest *self, int y, RowWeights weights)
{
  const MmCarver *carver = self->carver;
  guint32 first = name_wall (carver, mm_carver_room (carver, 0, y), MM_DIRECTION_RIGHT);
  guint64 salt = self->salt;
  int width = carver->width;
  gboolean is_last = y == carver->height - 1;

  for (int x = 0; x < width; x++)
    weights.right[x] = weigh (salt, first + 2 * (guint32) x);
  for (int x = 0; x < width; x++)
    weights.down[x] = is_last ? NO_WALL : weigh (salt, first + 2 * (guint32) x + 1);
  weights.right[width - 1] = NO_WALL;
}

static inline int
has_side (guint8 sides, MmDirection side)
{
  return sides >> side & 1;
}

/* Returns the set of directions whose weight is @wanted. */
static inline guint8
find_sides (guint32 wanted, guint32 up, guint32 right, guint32 down, guint32 left)
{
  return (guint8) ((up == wanted) << MM_DIRECTION_UP | (right == wanted) << MM_DIRECTION_RIGHT |
                   (down == wanted) << MM_DIRECTION_DOWN | (left == wanted) << MM_DIRECTION_LEFT);
}

/* For each room of a row, finds the lightest of its walls, and the heaviest of the four walls that
 * meet at its top left corner. Each is stored as a set of directions. */
static void
compare_row (RowWeights above,
             RowWeights row,
             int width,
             guint8 *restrict lightest,
             guint8 *restrict heaviest)
{
  for (int x = 0; x < width; x++)
    {
      guint32 up = above.down[x];
      guint32 right = row.right[x];
      guint32 down = row.down[x];
      guint32 left = row.right[x - 1];

      lightest[x] = find_sides (MIN (MIN (up, right), MIN (down, left)), up, right, down, left);
    }

  for (int x = 0; x < width; x++)
    {
      guint32 up = above.right[x - 1];
      guint32 right = above.down[x];
      guint32 down = row.right[x - 1];
      guint32 left = above.down[x - 1];

      heaviest[x] = find_sides (MAX (MAX (up, right), MAX (down, left)), up, right, down, left);
    }
}

/* Opens the @lightest wall of each room of row @y. */
static void
open_row (MmCarver *carver, int y, const guint8 *restrict lightest)
{
  int first = mm_carver_room (carver, 0, y);
  int width = carver->width;

  /* Only a log needs the doors one at a time. */
  if (carver->log != NULL)
    for (int x = 0; x < width; x++)
      open_wall (carver, name_wall (carver, first + x, (MmPort) __builtin_ctz (lightest[x])));
  else
    for (MmDirection side = 0; side < MM_N_DIRECTIONS; side++)
      {
        guint8 *rooms = carver->rooms + first;
        guint8 *behind = rooms + carver->offsets[side];
        guint8 door = (guint8) (1U << side);
        guint8 back = (guint8) (1U << mm_direction_opposite (side));

        for (int x = 0; x < width; x++)
          rooms[x] |= lightest[x] & door;
        for (int x = 0; x < width; x++)
          behind[x] |= lightest[x] == door ? back : 0;
      }
}

/* Links each room of row @y to the one behind its @lightest wall. */
static void
link_row (Forest *self, int y, const guint8 *restrict lightest)
{
  int width = self->carver->width;
  guint32 *links = self->links;

  for (int x = 0; x < width; x++)
    {
      int across =
          has_side (lightest[x], MM_DIRECTION_RIGHT) - has_side (lightest[x], MM_DIRECTION_LEFT);
      int down =
          has_side (lightest[x], MM_DIRECTION_DOWN) - has_side (lightest[x], MM_DIRECTION_UP);

      links[y * width + x] = (guint32) ((y + down) * width + x + across);
    }
}

/* Lists the walls above and to the left of each square that still part two groups. The heaviest
 * wall at a corner is left out, because it would close a loop of four rooms and is never opened.
 * That halves the work of the later rounds. */
static void
list_square_walls (Forest *self, const guint8 *heaviest)
{
  const MmCarver *carver = self->carver;
  int width = carver->width;
  int stride = carver->offsets[MM_DIRECTION_DOWN];
  Wall *end = self->walls;

  for (int y = 0; y < carver->height; y++)
    {
      int first = mm_carver_room (carver, 0, y);
      const guint8 *corners = heaviest + first;
      const guint32 *groups = self->links + (gsize) y * (gsize) width;

      for (int x = 0; x < width && y > 0; x++)
        {
          int closed = has_side (corners[x], MM_DIRECTION_RIGHT) |
                       has_side (corners[x + 1], MM_DIRECTION_LEFT);

          *end = (Wall){ (guint32) (first + x - stride) * 2 + 1, { groups[x - width], groups[x] } };
          end += !closed & (end->groups[0] != end->groups[1]);
        }

      for (int x = 1; x < width; x++)
        {
          int closed = has_side (corners[x], MM_DIRECTION_DOWN) |
                       has_side (corners[x + stride], MM_DIRECTION_UP);

          *end = (Wall){ (guint32) (first + x - 1) * 2, { groups[x - 1], groups[x] } };
          end += !closed & (end->groups[0] != end->groups[1]);
        }
    }

  self->n_walls = (gsize) (end - self->walls);
}

/* Does the first round among plain squares, where each room is a group and has two walls or more.
 * It goes a row at a time, in loops that the compiler turns into vector instructions. Returns FALSE
 * if cancelled. */
static gboolean
merge_squares (Forest *self)
{
  const MmCarver *carver = self->carver;
  gsize length = (gsize) carver->width + 1; /* of one array of a RowWeights */
  g_autofree guint32 *weights = g_new (guint32, 4 * length);
  g_autofree guint8 *lightest = g_malloc (length);
  g_autofree guint8 *heaviest =
      g_malloc0 ((gsize) mm_carver_room (carver, carver->width, carver->height));
  const RowWeights rows[] = { { weights + 1, weights + length + 1 },
                              { weights + 2 * length + 1, weights + 3 * length + 1 } };

  for (gsize i = 0; i < 4 * length; i++)
    weights[i] = NO_WALL;

  for (int y = 0; y < carver->height; y++)
    {
      if (!mm_progress_update (carver->progress, 0.5 * y / carver->height, NULL))
        return FALSE;

      weigh_row (self, y, rows[y % 2]);
      compare_row (rows[(y + 1) % 2], rows[y % 2], carver->width, lightest,
                   heaviest + mm_carver_room (carver, 0, y));
      open_row (self->carver, y, lightest);
      link_row (self, y, lightest);
    }

  merge_linked_groups (self);
  list_square_walls (self, heaviest);
  return TRUE;
}

/* Makes every room a group, and lists every wall. */
static void
list_all_walls (Forest *self)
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
                (Wall){ name_wall (carver, room, port), { groups[room], groups[next] } };
        }
    }
}

/* Opens the lightest wall of each group, and links the group to the one behind it. */
static void
link_groups (Forest *self)
{
  /* By group: its lightest wall's weight, inverted so that 0 can mean none, over its index. */
  g_autofree guint64 *lightest = g_new0 (guint64, self->n_groups);
  MmCarver carver = *self->carver;
  const Forest forest = *self;

  for (gsize i = 0; i < forest.n_walls; i++)
    {
      Wall wall = forest.walls[i];
      guint64 key = (guint64) ~weigh (forest.salt, wall.name) << 32 | i;

      lightest[wall.groups[0]] = MAX (lightest[wall.groups[0]], key);
      lightest[wall.groups[1]] = MAX (lightest[wall.groups[1]], key);
    }

  for (guint32 group = 0; group < forest.n_groups; group++)
    {
      Wall wall = forest.walls[(guint32) lightest[group]];

      open_wall (&carver, wall.name);
      forest.links[group] = wall.groups[0] + wall.groups[1] - group;
    }
}

/* Gives the walls the numbers of the merged groups, and drops those that are now inside one. */
static void
update_walls (Forest *self)
{
  Wall *end = self->walls;

  for (gsize i = 0; i < self->n_walls; i++)
    {
      Wall wall = self->walls[i];

      *end = (Wall){ wall.name, { self->links[wall.groups[0]], self->links[wall.groups[1]] } };
      end += end->groups[0] != end->groups[1];
    }

  self->n_walls = (gsize) (end - self->walls);
}

static void
carve (MmCarver *carver)
{
  guint total = mm_carver_count_rooms (carver);
  gboolean is_plain = carver->neighbours == NULL;
  g_autofree guint32 *links = g_new0 (guint32, total + total / 2 + 1);
  /* A plain square has two walls, and the first round opens at least one for every two rooms. */
  g_autofree Wall *walls = g_new (Wall, is_plain ? total + total / 2 : total * carver->n_ports / 2);
  Forest forest = { .carver = carver,
                    .salt = mm_random_next (&carver->random),
                    .n_groups = total,
                    .links = links,
                    .walls = walls };

  if (!is_plain || carver->width == 1 || carver->height == 1)
    list_all_walls (&forest);
  else if (!merge_squares (&forest))
    return;

  while (forest.n_groups > 1 &&
         mm_progress_update (carver->progress, 1.0 - (double) forest.n_groups / total, NULL))
    {
      link_groups (&forest);
      merge_linked_groups (&forest);
      update_walls (&forest);
    }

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
