/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Setting a line compares the new path with the old one, and rewrites only what follows their
 * common prefix. A path may cross a side twice, so only the move that drew a side erases it. */

#include "mm-maze-line.h"

#include "mm-topology.h"

enum
{
  MOVE_DIRECTION = 0x7,
  MOVE_DREW = 1 << 3,
};

struct _MmMazeLine
{
  MmMazeGrid *grid; /* among blocks, only its size counts */
  guint8 *layer;
  guint8 *exits; /* a second layer for a tiling, whose ports leave no room in the first */
  GByteArray *moves;
  MmMazeCell start;
  MmMazeCell end;
};

static guint8 *
links_of (MmMazeLine *self, MmMazeCell cell)
{
  return &self->layer[mm_maze_grid_index (self->grid, cell)];
}

/* Draws, or erases again, a move from @from in @direction. */
static void
toggle_move (MmMazeLine *self, MmMazeCell from, MmPort direction, MmArea *changed)
{
  MmMazeCell to = mm_topology_step (self->grid, from, direction);

  *links_of (self, from) ^= 1 << direction;
  if (self->exits != NULL)
    self->exits[mm_maze_grid_index (self->grid, from)] ^= 1 << direction;
  else
    *links_of (self, from) ^= MM_MAZE_LINE_LEAVES (direction);
  *links_of (self, to) ^= 1 << mm_topology_reverse (self->grid, direction);
  mm_area_add (changed, from);
  mm_area_add (changed, to);
}

static guint
count_common_moves (MmMazeLine *self, const MmMazePath *path, guint moves)
{
  guint common = 0;

  if (moves == 0 || !mm_maze_cell_equal (self->start, mm_maze_path_get_cell (path, 0)))
    return 0;

  while (common < MIN (moves, self->moves->len) &&
         (self->moves->data[common] & MOVE_DIRECTION) == mm_maze_path_get_direction (path, common))
    common++;

  return common;
}

MmMazeLine *
mm_maze_line_new (const MmMazeGrid *grid)
{
  MmMazeLine *self = g_new0 (MmMazeLine, 1);

  self->grid = mm_maze_grid_ref ((MmMazeGrid *) grid);
  self->exits = grid->tiling != NULL ? g_malloc0 (mm_maze_grid_get_size (grid)) : NULL;
  self->layer = g_malloc0 (mm_maze_grid_get_size (grid));
  self->moves = g_byte_array_new ();

  return self;
}

void
mm_maze_line_free (MmMazeLine *self)
{
  g_byte_array_unref (self->moves);
  mm_maze_grid_unref (self->grid);
  g_free (self->exits);
  g_free (self->layer);
  g_free (self);
}

MmArea
mm_maze_line_set (MmMazeLine *self, const MmMazePath *path, guint moves)
{
  guint length = path != NULL ? MIN (moves, mm_maze_path_get_moves (path)) : 0;
  guint common = count_common_moves (self, path, length);
  MmArea changed = { 0 };

  for (guint i = self->moves->len; i > common; i--)
    {
      guint8 move = self->moves->data[i - 1];

      self->end = mm_topology_step (self->grid, self->end,
                                    mm_topology_reverse (self->grid, move & MOVE_DIRECTION));
      if (move & MOVE_DREW)
        toggle_move (self, self->end, move & MOVE_DIRECTION, &changed);
    }

  if (common == 0 && length > 0)
    self->start = self->end = mm_maze_path_get_cell (path, 0);

  g_byte_array_set_size (self->moves, length);
  for (guint i = common; i < length; i++)
    {
      MmPort direction = mm_maze_path_get_direction (path, i);
      gboolean draws = !(*links_of (self, self->end) & 1 << direction);

      self->moves->data[i] = (guint8) (direction | (draws ? MOVE_DREW : 0));
      if (draws)
        toggle_move (self, self->end, direction, &changed);
      self->end = mm_topology_step (self->grid, self->end, direction);
    }

  return changed;
}

const guint8 *
mm_maze_line_get_layer (const MmMazeLine *self)
{
  return self->layer;
}

guint
mm_maze_line_get_exits (const MmMazeLine *self, gsize index)
{
  return self->exits != NULL ? self->exits[index] : self->layer[index] / MM_MAZE_LINE_LEAVES (0);
}
