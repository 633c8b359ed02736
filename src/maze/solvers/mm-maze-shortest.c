/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This is the search of mm-method-shortest.c, without the marks that stepping through it needs. It
 * visits the same cells and finds the same path. It is kept because a player waits for it at each
 * hint and solution: on a maze of 10,001 blocks a side, it took 0.9 s of CPU time where the other
 * took 6.2 s (-O3, backtracker, seed 1), and it needs half the memory.
 *
 * The state of a block fits in a nibble, and a border of zeros makes bounds checks needless. The
 * processor cannot predict how many open neighbours a cell has, so each level takes two passes
 * without such a branch: one lists the moves from a table, and the other makes them. */

#include "mm-maze-shortest.h"

#include <string.h>

#define CELLS_PER_REPORT 65536

/* A block's nibble. A wall's is 0. */
enum
{
  BIT_FORWARD,  /* the side that began at the start has yet to reach it */
  BIT_BACKWARD, /* likewise for the side that began at the exits */
  WAY_SHIFT,    /* the direction of the move that reached it */
  UNREACHED = 1 << BIT_FORWARD | 1 << BIT_BACKWARD,
};

/* A place is the number of a block's nibble; rows are whole bytes with at least one spare nibble. A
 * move is the place that it leads to, times four, plus its direction. */
typedef guint32 Moves __attribute__ ((vector_size (MM_N_DIRECTIONS * sizeof (guint32))));

/* The moves from place 0 through a set of sides. */
typedef struct
{
  Moves moves;
  guint count;
} MoveList;

typedef struct
{
  guint bit;
  guint32 *level; /* the frontier, as places */
  guint32 *next;
  gsize length;
  gsize capacity; /* of both */
  guint depth;    /* how many moves the frontier is from where the side began */
} Side;

typedef struct
{
  const MmMazeGrid *grid;
  gsize stride; /* bytes a row */
  int offsets[MM_N_DIRECTIONS];
  MoveList move_lists[1 << MM_N_DIRECTIONS];
  guint8 *nibbles;
  Side forward;
  Side backward;
  guint visited;
} Search;

static guint32
get_place (const Search *self, MmMazeCell cell)
{
  return (guint32) ((gsize) (cell.row + 1) * self->stride * 2 + (gsize) cell.column);
}

static MmMazeCell
get_cell (const Search *self, guint32 place)
{
  return (MmMazeCell){ (int) (place / (self->stride * 2)) - 1, (int) (place % (self->stride * 2)) };
}

static inline guint
get_shift (guint32 place)
{
  return place % 2 * 4;
}

static inline guint8
to_nibble (guint8 block)
{
  return block != MM_BLOCK_WALL ? UNREACHED : 0;
}

static void
fill_row (guint8 *restrict bytes, const guint8 *restrict blocks, gsize columns)
{
  for (gsize i = 0; i < columns / 2; i++)
    bytes[i] = (guint8) (to_nibble (blocks[2 * i]) | to_nibble (blocks[2 * i + 1]) << 4);

  bytes[columns / 2] = columns % 2 == 1 ? to_nibble (blocks[columns - 1]) : 0;
}

static void
reserve (Side *side, gsize count)
{
  if (count <= side->capacity)
    return;

  side->capacity = 2 * count;
  side->level = g_renew (guint32, side->level, side->capacity);
  side->next = g_renew (guint32, side->next, side->capacity);
}

static void
add_source (Search *self, Side *side, MmMazeCell cell)
{
  guint32 place = get_place (self, cell);

  reserve (side, side->length + 1);
  side->level[side->length++] = place;
  self->nibbles[place / 2] ^= 1U << (get_shift (place) + side->bit);
}

static void
fill_move_lists (Search *self)
{
  for (guint sides = 0; sides < G_N_ELEMENTS (self->move_lists); sides++)
    for (MmDirection way = 0; way < MM_N_DIRECTIONS; way++)
      if (sides & (1U << way))
        {
          MoveList *list = &self->move_lists[sides];

          list->moves[list->count++] = (guint32) self->offsets[way] * MM_N_DIRECTIONS + way;
        }
}

static void
search_init (Search *self, const MmMazeGrid *grid, MmMazeCell from)
{
  gsize stride = (gsize) grid->columns / 2 + 1;
  MmMazeCell cell;

  *self = (Search){
    .grid = grid,
    .stride = stride,
    .offsets = { -2 * (int) stride, 1, 2 * (int) stride, -1 },
    .nibbles = g_malloc (stride * (gsize) (grid->rows + 2)),
    .forward.bit = BIT_FORWARD,
    .backward.bit = BIT_BACKWARD,
  };
  fill_move_lists (self);

  memset (self->nibbles, 0, stride);
  for (cell = (MmMazeCell){ 0, 0 }; cell.row < grid->rows; cell.row++)
    fill_row (self->nibbles + get_place (self, cell) / 2,
              grid->blocks + mm_maze_grid_index (grid, cell), (gsize) grid->columns);
  memset (self->nibbles + get_place (self, cell) / 2, 0, stride);

  add_source (self, &self->forward, from);
  for (gboolean more = mm_maze_grid_find (grid, MM_BLOCK_EXIT, &cell); more;
       more = mm_maze_grid_find_next (grid, MM_BLOCK_EXIT, &cell))
    add_source (self, &self->backward, cell);
}

static void
search_clear (Search *self)
{
  g_free (self->nibbles);
  g_free (self->forward.level);
  g_free (self->forward.next);
  g_free (self->backward.level);
  g_free (self->backward.next);
}

/* Returns the set of directions in which the neighbour of @place has @bit. Opposite neighbours lie
 * in the same half of their bytes, so one shift serves both. */
static inline guint
find_sides (const guint8 *nibbles, gsize stride, guint32 place, guint bit)
{
  guint up_down = nibbles[place / 2 - stride] | nibbles[place / 2 + stride] << 8;
  guint right_left = nibbles[(place + 1) / 2] | nibbles[(place - 1) / 2] << 8;
  guint both = (up_down >> (get_shift (place) + bit) & 0x101) |
               (right_left >> (get_shift (place + 1) + bit) & 0x101) << 1;

  return (both | both >> 6) & 0xf;
}

/* Lists in `next` every move from the frontier to an unreached block. Returns how many. */
static gsize
list_moves (const Search *self, Side *side)
{
  const guint8 *nibbles = self->nibbles;
  gsize stride = self->stride;
  guint bit = side->bit;
  const guint32 *end = side->level + side->length;
  guint32 *next = side->next;

  for (const guint32 *at = side->level; at < end; at++)
    {
      guint32 place = *at;
      const MoveList *list = &self->move_lists[find_sides (nibbles, stride, place, bit)];
      Moves moves = list->moves + place * MM_N_DIRECTIONS;

      memcpy (next, &moves, sizeof moves);
      next += list->count;
    }

  return (gsize) (next - side->next);
}

/* Moves @side on by a level. Returns TRUE, with the move that does it, if it meets the other. */
static gboolean
advance (Search *self, Side *side, guint32 *meeting)
{
  guint8 *nibbles = self->nibbles;
  guint own_bit = 1U << side->bit;
  guint32 *next;
  gsize length = 0;
  gsize count;

  reserve (side, MM_N_DIRECTIONS * side->length);
  count = list_moves (self, side);
  next = side->next;

  for (gsize i = 0; i < count; i++)
    {
      guint32 place = next[i] / MM_N_DIRECTIONS;
      guint way = next[i] % MM_N_DIRECTIONS;
      guint nibble = nibbles[place / 2] >> get_shift (place);
      guint is_new = (nibble & own_bit) != 0; /* two moves may lead to one block */

      if (G_UNLIKELY ((nibble & UNREACHED) == own_bit))
        {
          *meeting = next[i];
          return TRUE;
        }

      nibbles[place / 2] ^= (is_new * (way << WAY_SHIFT | own_bit)) << get_shift (place);
      /* After a vertical move, the next level reads a row that is not in the cache. */
      __builtin_prefetch (nibbles + (place + self->offsets[way]) / 2);
      next[length] = place;
      length += is_new;
    }

  self->visited += side->length;
  side->length = length;
  side->depth++;
  side->next = side->level;
  side->level = next;
  return FALSE;
}

/* Appends the moves that lead from @place, on the frontier of @side, to where that side began. */
static void
append_way_back (const Search *self, const Side *side, guint32 place, MmMazePath *path)
{
  for (guint move = 0; move < side->depth; move++)
    {
      MmDirection way = mm_direction_opposite (
          (self->nibbles[place / 2] >> (get_shift (place) + WAY_SHIFT)) % MM_N_DIRECTIONS);

      mm_maze_path_append (path, way);
      place += (guint32) self->offsets[way];
    }
}

/* Returns the path whose move from @place in @direction passes from one side to the other. */
static MmMazePath *
trace (const Search *self, guint32 place, MmDirection direction)
{
  g_autoptr (MmMazePath) back = mm_maze_path_new (get_cell (self, place));
  MmMazePath *path;

  append_way_back (self, &self->forward, place, back);
  path = mm_maze_path_reverse (back);
  mm_maze_path_append (path, direction);
  append_way_back (self, &self->backward, place + (guint32) self->offsets[direction], path);

  return path;
}

/* Returns the path through @move, by which @side met the other. */
static MmMazePath *
finish (Search *self, const Side *side, guint32 move)
{
  MmDirection way = move % MM_N_DIRECTIONS;
  guint32 place = move / MM_N_DIRECTIONS;
  guint32 origin = place - (guint32) self->offsets[way];
  const guint32 *at = side->level;

  do
    self->visited++;
  while (*at++ != origin);

  if (side == &self->forward)
    return trace (self, origin, way);

  return trace (self, place, mm_direction_opposite (way));
}

/* Returns the path, or NULL if there is none or the search is cancelled. */
static MmMazePath *
run (Search *self, MmProgress *progress)
{
  double expected = (double) mm_maze_grid_get_size (self->grid) / 2;
  Side *side = &self->forward;
  guint next_report = 0;
  guint32 move;

  while (!advance (self, side, &move))
    {
      if (self->forward.length == 0 || self->backward.length == 0)
        return NULL;
      if (self->visited >= next_report)
        {
          if (!mm_progress_update (progress, self->visited / expected, NULL))
            return NULL;
          next_report = self->visited + CELLS_PER_REPORT;
        }
      side = self->forward.length <= self->backward.length ? &self->forward : &self->backward;
    }

  return finish (self, side, move);
}

MmMazeSolution *
mm_maze_solve_shortest (const MmMazeGrid *grid,
                        MmMazeCell from,
                        MmProgress *progress,
                        GError **error)
{
  g_autoptr (MmMazeSolution) solution = g_new0 (MmMazeSolution, 1);
  Search search;

  if (mm_maze_grid_get (grid, from) == MM_BLOCK_EXIT)
    {
      solution->path = mm_maze_path_new (from);
      solution->visited = 1;
    }
  else if (mm_maze_grid_is_open (grid, from))
    {
      search_init (&search, grid, from);
      solution->path = run (&search, progress);
      solution->visited = search.visited;
      search_clear (&search);
    }

  solution->outcome = solution->path != NULL ? MM_MAZE_OUTCOME_FOUND : MM_MAZE_OUTCOME_NO_WAY_OUT;
  return mm_progress_check (progress, error) ? g_steal_pointer (&solution) : NULL;
}

gboolean
mm_maze_find_shortest (const MmMazeGrid *grid,
                       MmMazeCell from,
                       MmMazePath **path,
                       MmProgress *progress,
                       GError **error)
{
  g_autoptr (MmMazeSolution) solution =
      mm_maze_solve (grid, &mm_maze_method_shortest, from, MM_ORDER_CLASSROOM, progress, error);

  *path = solution != NULL ? g_steal_pointer (&solution->path) : NULL;
  return solution != NULL;
}
