/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze.h"

#include "mm-topology.h"

struct _MmMaze
{
  GObject parent_instance;

  MmMazeGrid *grid;
  MmMazeCell start;
  MmMazeCell ball;
  guint moves;
  gboolean is_lattice;
  gboolean knows_lattice;

  /* What mm_maze_thaw() has to report. */
  guint freeze_count;
  MmArea changed;
  MmMazeCell frozen_ball;
  guint frozen_moves;
};

enum
{
  PROP_ROWS = 1,
  PROP_COLUMNS,
  PROP_MOVES,
  N_PROPS
};

enum
{
  CELLS_CHANGED,
  BALL_MOVED,
  EXIT_REACHED,
  N_SIGNALS
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MmMaze, mm_maze, G_TYPE_OBJECT)

static void
place_ball (MmMaze *self, MmMazeCell cell, guint moves)
{
  mm_maze_freeze (self);
  self->ball = cell;
  self->moves = moves;
  mm_maze_thaw (self);
}

static MmMazeCell
find_start (const MmMazeGrid *grid)
{
  MmMazeCell start;

  return mm_maze_grid_find (grid, MM_BLOCK_START, &start) ? start : MM_NOWHERE;
}

static void
mm_maze_finalize (GObject *object)
{
  g_clear_pointer (&MM_MAZE (object)->grid, mm_maze_grid_unref);

  G_OBJECT_CLASS (mm_maze_parent_class)->finalize (object);
}

static void
mm_maze_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MmMaze *self = MM_MAZE (object);

  switch (id)
    {
    case PROP_ROWS:
      g_value_set_int (value, self->grid->rows);
      break;
    case PROP_COLUMNS:
      g_value_set_int (value, self->grid->columns);
      break;
    case PROP_MOVES:
      g_value_set_uint (value, self->moves);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mm_maze_class_init (MmMazeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = mm_maze_finalize;
  object_class->get_property = mm_maze_get_property;

  props[PROP_ROWS] = g_param_spec_int ("rows", NULL, NULL, 1, MM_MAZE_MAX_SIDE, 1, flags);
  props[PROP_COLUMNS] = g_param_spec_int ("columns", NULL, NULL, 1, MM_MAZE_MAX_SIDE, 1, flags);
  props[PROP_MOVES] = g_param_spec_uint ("moves", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[CELLS_CHANGED] = g_signal_new ("cells-changed", MM_TYPE_MAZE, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[BALL_MOVED] = g_signal_new ("ball-moved", MM_TYPE_MAZE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 0);
  signals[EXIT_REACHED] = g_signal_new ("exit-reached", MM_TYPE_MAZE, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
}

static void
mm_maze_init (MmMaze *self)
{
}

MmMaze *
mm_maze_new (MmMazeGrid *grid)
{
  MmMaze *self;

  g_return_val_if_fail (grid != NULL, NULL);

  self = g_object_new (MM_TYPE_MAZE, NULL);
  self->grid = mm_maze_grid_ref (grid);
  self->ball = self->start = find_start (grid);

  return self;
}

MmMazeGrid *
mm_maze_get_grid (MmMaze *self)
{
  g_return_val_if_fail (MM_IS_MAZE (self), NULL);

  return self->grid;
}

void
mm_maze_set_grid (MmMaze *self, MmMazeGrid *grid)
{
  g_autoptr (MmMazeGrid) old = NULL;

  g_return_if_fail (MM_IS_MAZE (self));
  g_return_if_fail (grid != NULL);

  old = self->grid;
  mm_maze_freeze (self);
  self->grid = mm_maze_grid_ref (grid);
  self->start = find_start (grid);
  self->knows_lattice = FALSE;
  self->changed = (MmArea){ 0, 0, grid->rows, grid->columns };
  if (grid->rows != old->rows)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ROWS]);
  if (grid->columns != old->columns)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_COLUMNS]);
  place_ball (self, self->start, 0);
  mm_maze_thaw (self);
}

void
mm_maze_set_block (MmMaze *self, MmMazeCell cell, MmBlock block)
{
  g_return_if_fail (MM_IS_MAZE (self));
  g_return_if_fail (mm_maze_grid_contains (self->grid, cell));

  if (mm_maze_grid_get (self->grid, cell) == block)
    return;

  mm_maze_freeze (self);
  mm_maze_grid_unshare (&self->grid);
  mm_maze_grid_set (self->grid, cell, block);
  mm_maze_invalidate (self, cell);

  /* Only rooms and posts matter to a lattice, and a single wrong one rules it out. */
  if (cell.row % 2 == cell.column % 2)
    {
      gboolean fits = (block == MM_BLOCK_WALL) == (cell.row % 2 == 0);

      self->knows_lattice = !fits;
      self->is_lattice = FALSE;
    }

  if (block == MM_BLOCK_START)
    self->start = cell;
  else if (mm_maze_cell_equal (cell, self->start))
    self->start = MM_NOWHERE;
  place_ball (self, self->start, 0);
  mm_maze_thaw (self);
}

gboolean
mm_maze_is_lattice (MmMaze *self)
{
  g_return_val_if_fail (MM_IS_MAZE (self), FALSE);

  if (!self->knows_lattice)
    self->is_lattice = mm_maze_grid_is_lattice (self->grid);
  self->knows_lattice = TRUE;

  return self->is_lattice;
}

gboolean
mm_maze_get_start (MmMaze *self, MmMazeCell *cell)
{
  g_return_val_if_fail (MM_IS_MAZE (self), FALSE);

  if (cell != NULL)
    *cell = self->start;

  return !mm_maze_cell_equal (self->start, MM_NOWHERE);
}

guint
mm_maze_get_neighbours (MmMaze *self,
                        MmMazeCell cell,
                        MmOrder order,
                        const guint8 *marks,
                        MmMazeCell neighbours[])
{
  MmPort ports[MM_MAX_PORTS];
  guint count = 0;

  g_return_val_if_fail (MM_IS_MAZE (self), 0);

  mm_topology_order_ports (self->grid, order, ports);
  for (guint i = 0; i < mm_topology_count_ports (self->grid); i++)
    {
      MmMazeCell next;

      if (mm_topology_pass (self->grid, cell, ports[i], &next) &&
          (marks == NULL ||
           !(marks[mm_maze_grid_index (self->grid, next)] & MM_SEARCH_MARK_VISITED)))
        neighbours[count++] = next;
    }

  return count;
}

MmMazeCell
mm_maze_get_ball (MmMaze *self)
{
  g_return_val_if_fail (MM_IS_MAZE (self), MM_NOWHERE);

  return self->ball;
}

guint
mm_maze_get_moves (MmMaze *self)
{
  g_return_val_if_fail (MM_IS_MAZE (self), 0);

  return self->moves;
}

gboolean
mm_maze_move (MmMaze *self, MmPort port)
{
  MmMazeCell next;

  g_return_val_if_fail (MM_IS_MAZE (self), FALSE);

  if (!mm_topology_pass (self->grid, self->ball, port, &next))
    return FALSE;

  place_ball (self, next, self->moves + 1);
  return TRUE;
}

void
mm_maze_take_back (MmMaze *self, MmPort port)
{
  g_return_if_fail (MM_IS_MAZE (self));
  g_return_if_fail (self->moves > 0);

  place_ball (self,
              mm_topology_step (self->grid, self->ball, mm_topology_reverse (self->grid, port)),
              self->moves - 1);
}

void
mm_maze_freeze (MmMaze *self)
{
  g_return_if_fail (MM_IS_MAZE (self));

  if (self->freeze_count++ > 0)
    return;

  self->frozen_ball = self->ball;
  self->frozen_moves = self->moves;
  g_object_freeze_notify (G_OBJECT (self));
}

void
mm_maze_thaw (MmMaze *self)
{
  g_autoptr (MmMaze) keep = NULL;
  gboolean ball_moved;
  gboolean arrived;
  MmArea changed;

  g_return_if_fail (MM_IS_MAZE (self));
  g_return_if_fail (self->freeze_count > 0);

  if (--self->freeze_count > 0)
    return;

  keep = g_object_ref (self);
  changed = self->changed;
  ball_moved =
      !mm_maze_cell_equal (self->ball, self->frozen_ball) || self->moves != self->frozen_moves;
  arrived = ball_moved && mm_maze_grid_get (self->grid, self->ball) == MM_BLOCK_EXIT;
  self->changed = (MmArea){ 0 };

  if (self->moves != self->frozen_moves)
    g_object_notify_by_pspec (G_OBJECT (keep), props[PROP_MOVES]);
  g_object_thaw_notify (G_OBJECT (keep));
  if (changed.rows > 0)
    g_signal_emit (keep, signals[CELLS_CHANGED], 0, &changed);
  if (ball_moved)
    g_signal_emit (keep, signals[BALL_MOVED], 0);
  if (arrived)
    g_signal_emit (keep, signals[EXIT_REACHED], 0);
}

void
mm_maze_invalidate (MmMaze *self, MmMazeCell cell)
{
  g_return_if_fail (MM_IS_MAZE (self));

  mm_maze_freeze (self);
  mm_area_add (&self->changed, cell);
  mm_maze_thaw (self);
}
