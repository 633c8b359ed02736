/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-cell.h"

#define MM_MAZE_MAX_SIDE 10001                    /* blocks */
#define MM_MAZE_MAX_ROOMS (MM_MAZE_MAX_SIDE / 2)  /* rooms a side */
#define MM_MAZE_MAX_FILE_SIZE ((gsize) 256 << 20) /* bytes */

/* The kinds of block. The numbers are those of the classroom exercise and of exported text. */
typedef enum
{
  MM_BLOCK_FREE = 0,
  MM_BLOCK_WALL = 1,
  MM_BLOCK_START = 2,
  MM_BLOCK_EXIT = 3,
} MmBlock;

typedef struct _MmTiling MmTiling;

/* A point in the plane of a maze, in which adjacent rooms are about 1 apart and y grows downward.
 */
typedef struct
{
  double x;
  double y;
} MmPoint;

typedef struct
{
  MmPoint min;
  MmPoint max;
} MmBox;

/* The blocks of a maze, one byte each, row after row. A grid has at most one start and any number
 * of exits, and may lack either. Only its creator may change it; once it is shared it is immutable,
 * so a reference is a snapshot that any thread may read.
 *
 * In a maze with a tiling, each cell is a room, and the walls lie between the cells. A cell that is
 * MM_BLOCK_WALL is then no part of the maze, and there is exactly one start and one exit. Use
 * mm-topology.h to move through either kind. */
typedef struct
{
  int rows;
  int columns;
  guint8 *blocks; /* rows × columns MmBlock */

  /* These are zero in a maze of blocks. */
  const MmTiling *tiling;
  guint8 *doors;    /* for each cell, bit P is set if there is a door at MmPort P */
  guint32 *numbers; /* for each room, its number in files, from 0 */
  guint n_rooms;
  MmBox bounds; /* of the rooms */

  /*< private >*/
  gatomicrefcount references;
} MmMazeGrid;

/* Fails with MM_READ_ERROR_TOO_LARGE, naming the limit, if a side is over MM_MAZE_MAX_SIDE. */
gboolean mm_maze_grid_check_size (guint64 rows, guint64 columns, GError **error);

/* Returns a grid of @fill blocks. Each side is from 1 to MM_MAZE_MAX_SIDE. */
MmMazeGrid *mm_maze_grid_new (int rows, int columns, MmBlock fill);

/* As mm_maze_grid_new(), taking over @blocks, which came from g_malloc(). */
MmMazeGrid *mm_maze_grid_new_take (int rows, int columns, guint8 *blocks);

MmMazeGrid *mm_maze_grid_copy (const MmMazeGrid *self);
MmMazeGrid *mm_maze_grid_ref (MmMazeGrid *self);
void mm_maze_grid_unref (MmMazeGrid *self);

/* Makes *@self safe to change: if it is shared, replaces that reference with a copy. */
void mm_maze_grid_unshare (MmMazeGrid **self);

gboolean mm_maze_grid_equal (const MmMazeGrid *a, const MmMazeGrid *b);

static inline gsize
mm_maze_grid_get_size (const MmMazeGrid *self)
{
  return (gsize) self->rows * (gsize) self->columns;
}

static inline gboolean
mm_maze_grid_contains (const MmMazeGrid *self, MmMazeCell cell)
{
  return (guint) cell.row < (guint) self->rows && (guint) cell.column < (guint) self->columns;
}

/* Returns the index of @cell in `blocks`, and in any array of marks for this grid. */
static inline gsize
mm_maze_grid_index (const MmMazeGrid *self, MmMazeCell cell)
{
  return (gsize) cell.row * (gsize) self->columns + (gsize) cell.column;
}

/* The inverse of mm_maze_grid_index(). */
static inline MmMazeCell
mm_maze_grid_cell (const MmMazeGrid *self, gsize index)
{
  return (MmMazeCell){ (int) ((guint) index / (guint) self->columns),
                       (int) ((guint) index % (guint) self->columns) };
}

/* Returns the block at @cell. Everything outside the grid is wall. */
static inline MmBlock
mm_maze_grid_get (const MmMazeGrid *self, MmMazeCell cell)
{
  return mm_maze_grid_contains (self, cell) ? self->blocks[mm_maze_grid_index (self, cell)]
                                            : MM_BLOCK_WALL;
}

static inline gboolean
mm_maze_grid_is_open (const MmMazeGrid *self, MmMazeCell cell)
{
  return mm_maze_grid_get (self, cell) != MM_BLOCK_WALL;
}

/* Sets the block at @cell, which is inside the grid. The grid must not be shared. */
static inline void
mm_maze_grid_set (MmMazeGrid *self, MmMazeCell cell, MmBlock block)
{
  self->blocks[mm_maze_grid_index (self, cell)] = (guint8) block;
}

/* Finds the first @block in reading order. @cell may be NULL. */
gboolean mm_maze_grid_find (const MmMazeGrid *self, MmBlock block, MmMazeCell *cell);

/* Finds the first @block after *@cell in reading order, and stores its address there. */
gboolean mm_maze_grid_find_next (const MmMazeGrid *self, MmBlock block, MmMazeCell *cell);

/* Makes @cell the only start or the only exit, as @end says. The grid must not be shared. */
void mm_maze_grid_move_end (MmMazeGrid *self, MmBlock end, MmMazeCell cell);

/* Tells whether the grid is rooms between thin walls: both sides are odd and at least 3, every
 * block whose row and column are even is a wall, and none whose row and column are odd is. */
gboolean mm_maze_grid_is_lattice (const MmMazeGrid *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeGrid, mm_maze_grid_unref)
