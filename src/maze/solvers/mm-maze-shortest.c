/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The search of mm-method-shortest.c, for speed and in half a byte a block.
 *
 * Each side has a bitmap of the blocks that it has yet to reach, framed by zeros so that no step
 * checks the bounds; two more bits a block point to its parent. All three fit in a processor's
 * cache long after the grid has ceased to. */

#include "mm-maze-shortest.h"

#include <string.h>

typedef struct
{
  guint8 *unreached;
  guint32 *level; /* the frontier, as places */
  guint32 *next;
  gsize length;
  gsize capacity; /* of both */
} Side;

/* A place is a block's bit in a bitmap. Rows are whole bytes, with at least one spare bit. */
typedef struct
{
  const MmMazeGrid *grid;
  gsize stride; /* bytes a row */
  int offsets[MM_N_DIRECTIONS];
  guint8 *parents;
  Side ahead;
  Side behind;
  guint visited;
} Search;

static guint32
get_place (const Search *self, MmCell cell)
{
  return (guint32) ((gsize) (cell.row + 1) * self->stride * 8 + (gsize) cell.column);
}

static MmCell
get_cell (const Search *self, guint32 place)
{
  return (MmCell){ (int) (place / (self->stride * 8)) - 1, (int) (place % (self->stride * 8)) };
}

static inline guint
get_bit (const guint8 *bitmap, guint32 place)
{
  return (bitmap[place / 8] >> (place % 8)) & 1;
}

/* Returns a bit for each of eight blocks that is not a wall. */
static inline guint8
find_open_blocks (const guint8 *blocks)
{
  const guint64 low_bits = G_GUINT64_CONSTANT (0x0101010101010101);
  const guint64 gather = G_GUINT64_CONSTANT (0x0102040810204080);
  guint64 word;

  memcpy (&word, blocks, sizeof word);
  word = GUINT64_FROM_LE (word);
  return (guint8) ((((~word | word >> 1) & low_bits) * gather) >> 56);
}

static void
fill_bitmap (const Search *self, guint8 *bitmap)
{
  gsize whole = (gsize) self->grid->columns / 8;
  gsize rest = (gsize) self->grid->columns % 8;

  for (int row = 0; row < self->grid->rows; row++)
    {
      const guint8 *blocks = self->grid->blocks + (gsize) row * (gsize) self->grid->columns;
      guint8 *bits = bitmap + (gsize) (row + 1) * self->stride;
      guint8 last[8];

      for (gsize i = 0; i < whole; i++)
        bits[i] = find_open_blocks (blocks + 8 * i);

      memset (last, MM_BLOCK_WALL, sizeof last);
      memcpy (last, blocks + 8 * whole, rest);
      bits[whole] = find_open_blocks (last);
    }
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
add_source (Side *side, guint32 place)
{
  reserve (side, side->length + 1);
  side->level[side->length++] = place;
  side->unreached[place / 8] &= ~(1U << (place % 8));
}

static void
search_init (Search *self, const MmMazeGrid *grid, MmCell from)
{
  gsize stride = (gsize) grid->columns / 8 + 1;
  gsize size = stride * (gsize) (grid->rows + 2);
  MmCell cell;

  *self = (Search){
    .grid = grid,
    .stride = stride,
    .offsets = { -8 * (int) stride, 1, 8 * (int) stride, -1 },
    .parents = g_malloc0 (2 * size),
    .ahead.unreached = g_malloc0 (size),
  };
  fill_bitmap (self, self->ahead.unreached);
  self->behind.unreached = g_memdup2 (self->ahead.unreached, size);

  add_source (&self->ahead, get_place (self, from));
  for (gboolean more = mm_maze_grid_find (grid, MM_BLOCK_EXIT, &cell); more;
       more = mm_maze_grid_find_next (grid, MM_BLOCK_EXIT, &cell))
    add_source (&self->behind, get_place (self, cell));
}

static void
side_clear (Side *side)
{
  g_free (side->unreached);
  g_free (side->level);
  g_free (side->next);
}

/* Moves @side on by a level. Returns TRUE, with the move that does it, if it meets @other. */
static gboolean
advance (Search *self, Side *side, const Side *other, guint32 *meeting, MmDirection *direction)
{
  guint8 *unreached = side->unreached;
  const guint8 *theirs = other->unreached;
  guint8 *parents = self->parents;
  gsize length = side->length;
  guint32 *level;
  guint32 *next;

  reserve (side, MM_N_DIRECTIONS * length);
  level = side->level;
  next = side->next;

  for (gsize i = 0; i < length; i++)
    {
      guint32 place = level[i];
      guint sides = 0;

      for (MmDirection way = 0; way < MM_N_DIRECTIONS; way++)
        sides |= get_bit (unreached, place + self->offsets[way]) << way;

      for (; sides != 0; sides &= sides - 1)
        {
          MmDirection way = __builtin_ctz (sides);
          guint32 found = place + self->offsets[way];

          if (G_UNLIKELY (!get_bit (theirs, found)))
            {
              self->visited += i + 1;
              *meeting = place;
              *direction = way;
              return TRUE;
            }

          unreached[found / 8] ^= 1U << (found % 8);
          parents[found / 4] |= way << (found % 4 * 2);
          *next++ = found;
        }
    }

  self->visited += length;
  side->length = (gsize) (next - side->next);
  side->level = side->next;
  side->next = level;
  return FALSE;
}

/* Returns the way from @cell to its parent. */
static MmDirection
get_parent (const Search *self, MmCell cell)
{
  guint32 place = get_place (self, cell);

  return mm_direction_opposite ((self->parents[place / 4] >> (place % 4 * 2)) % MM_N_DIRECTIONS);
}

/* Returns the path whose move from @cell in @direction passes from one side to the other. */
static MmMazePath *
trace (const Search *self, MmCell from, MmCell cell, MmDirection direction)
{
  g_autoptr (MmMazePath) back = mm_maze_path_new (cell);
  MmMazePath *path;

  while (!mm_cell_equal (cell = mm_maze_path_get_end (back), from))
    mm_maze_path_append (back, get_parent (self, cell));

  path = mm_maze_path_reverse (back);
  mm_maze_path_append (path, direction);
  while (mm_maze_grid_get (self->grid, cell = mm_maze_path_get_end (path)) != MM_BLOCK_EXIT)
    mm_maze_path_append (path, get_parent (self, cell));

  return path;
}

/* Returns the path, or NULL if there is none or the search is cancelled. */
static MmMazePath *
run (Search *self, MmCell from, MmProgress *progress)
{
  double expected = (double) mm_maze_grid_get_size (self->grid) / 2;
  gboolean forward = TRUE;
  guint next_report = 0;
  MmDirection direction;
  guint32 place;
  MmCell cell;

  while (!advance (self, forward ? &self->ahead : &self->behind,
                   forward ? &self->behind : &self->ahead, &place, &direction))
    {
      if (self->ahead.length == 0 || self->behind.length == 0)
        return NULL;
      if (self->visited >= next_report)
        {
          if (!mm_progress_update (progress, self->visited / expected, NULL))
            return NULL;
          next_report = self->visited + 65536;
        }
      forward = self->ahead.length <= self->behind.length;
    }

  cell = get_cell (self, place);
  if (forward)
    return trace (self, from, cell, direction);

  return trace (self, from, mm_cell_step (cell, direction), mm_direction_opposite (direction));
}

MmMazeSolution *
mm_maze_solve_shortest (const MmMazeGrid *grid, MmCell from, MmProgress *progress, GError **error)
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
      solution->path = run (&search, from, progress);
      solution->visited = search.visited;
      side_clear (&search.ahead);
      side_clear (&search.behind);
      g_free (search.parents);
    }

  solution->outcome = solution->path != NULL ? MM_MAZE_OUTCOME_FOUND : MM_MAZE_OUTCOME_NO_WAY_OUT;
  return mm_progress_check (progress, error) ? g_steal_pointer (&solution) : NULL;
}

gboolean
mm_maze_find_shortest (const MmMazeGrid *grid,
                       MmCell from,
                       MmMazePath **path,
                       MmProgress *progress,
                       GError **error)
{
  g_autoptr (MmMazeSolution) solution = mm_maze_solve_shortest (grid, from, progress, error);

  *path = solution != NULL ? g_steal_pointer (&solution->path) : NULL;
  return solution != NULL;
}
