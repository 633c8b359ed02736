/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-marks.h"
#include "mm-maze-method.h"
#include "mm-topology.h"

/* The bits of a search's layer beyond MmSearchMark. They do not change with the step. */
enum
{
  MM_EXPLORER_LINKED = 1 << 3,  /* the cell was reached from a neighbour, its parent */
  MM_EXPLORER_PARENT_SHIFT = 4, /* three bits for the MmPort of that parent */
  MM_EXPLORER_FLAG = 1 << 7,    /* for the method to use */
};

/* A step of the log is a byte. Playing it either way flips the marks that it names. In the low
 * bits, bit P says that the neighbour at MmPort P joined the frontier. In a tiling every step is a
 * jump, which leaves six bits for that. */
enum
{
  MM_STEP_DIRECTION_SHIFT = 4, /* two bits for the way from the last cell, unless it is a jump */
  MM_STEP_FIRST_VISIT = 1 << 6,
  MM_STEP_JUMP = 1 << 7, /* the cell is found in `jumps` */
};

/* The state of a running search, private to the solvers. A method reports each step through the
 * functions below, which update the marks and the optional log. When the method is called, step 0
 * has already visited `from`, which is not an exit. */
struct _MmExplorer
{
  const MmMazeGrid *grid;
  MmMazeCell from;
  MmOrder order;
  MmPort ports[MM_MAX_PORTS]; /* in that order */
  guint n_ports;
  MmMazeSolution *solution;

  guint8 *marks;     /* has a spare row before and after it */
  MmMazeCell cell;   /* the current step's */
  GByteArray *steps; /* NULL if no log is kept */
  GArray *jumps;     /* for each jump, the gint32 change in the cell's index */

  MmProgress *progress;
  guint n_steps;
};

/* Runs @method with @self, of which `grid`, `from`, `order`, `progress` and the log are set and the
 * rest is zero. Returns FALSE if cancelled. Either way, @self is then to be cleared. */
gboolean mm_explorer_run (MmExplorer *self, const MmMazeMethod *method, GError **error);
void mm_explorer_clear (MmExplorer *self);

/* Returns the marks of @cell, which is inside the grid. Those that a method sets itself are not in
 * the log, and so show from step 0. */
static inline guint8 *
mm_explorer_marks (const MmExplorer *self, MmMazeCell cell)
{
  return &self->marks[mm_maze_grid_index (self->grid, cell)];
}

/* Whether @cell is no wall and has none of @marks. */
static inline gboolean
mm_explorer_is_free (const MmExplorer *self, MmMazeCell cell, guint8 marks)
{
  return mm_maze_grid_is_open (self->grid, cell) && !(*mm_explorer_marks (self, cell) & marks);
}

/* Whether @port of @cell leads to a cell that has none of @marks. If so, that is stored in *@next.
 */
static inline gboolean
mm_explorer_can_enter (const MmExplorer *self,
                       MmMazeCell cell,
                       MmPort port,
                       guint8 marks,
                       MmMazeCell *next)
{
  return mm_topology_pass (self->grid, cell, port, next) &&
         !(*mm_explorer_marks (self, *next) & marks);
}

static inline gboolean
mm_explorer_is_at_exit (const MmExplorer *self)
{
  return mm_maze_grid_get (self->grid, self->cell) == MM_BLOCK_EXIT;
}

/* Finds the way from @cell to its parent. Returns FALSE if it has none. */
static inline gboolean
mm_explorer_get_parent (const MmExplorer *self, MmMazeCell cell, MmPort *direction)
{
  guint8 marks = *mm_explorer_marks (self, cell);

  *direction = (marks >> MM_EXPLORER_PARENT_SHIFT) & 7;
  return (marks & MM_EXPLORER_LINKED) != 0;
}

/* Records, once for a cell, that @cell is reached by a move in @direction. */
static inline void
mm_explorer_link (MmExplorer *self, MmMazeCell cell, MmPort direction)
{
  *mm_explorer_marks (self, cell) |=
      MM_EXPLORER_LINKED | mm_topology_reverse (self->grid, direction) << MM_EXPLORER_PARENT_SHIFT;
}

/* Begins a step at @cell, and marks it as visited. Returns FALSE when the method should give up. */
gboolean mm_explorer_visit (MmExplorer *self, MmMazeCell cell);

/* Adds @next, the current cell's neighbour at @port, to the frontier, unless it is there. */
static inline void
mm_explorer_discover (MmExplorer *self, MmPort port, MmMazeCell next)
{
  guint8 *marks = mm_explorer_marks (self, next);

  if (self->steps != NULL && !(*marks & MM_SEARCH_MARK_FRONTIER))
    self->steps->data[self->steps->len - 1] |= 1U << port;
  *marks |= MM_SEARCH_MARK_FRONTIER;
}

/* Ends the search with the path that the parents give from `from` to @cell. */
void mm_explorer_succeed (MmExplorer *self, MmMazeCell cell);

/* Goes on breadth-first from the current cell, through those not yet visited. */
void mm_explorer_flood (MmExplorer *self);

extern const MmMazeMethod mm_maze_method_breadth_first;
extern const MmMazeMethod mm_maze_method_a_star;
extern const MmMazeMethod mm_maze_method_dead_end_filling;
extern const MmMazeMethod mm_maze_method_wall_follower;
