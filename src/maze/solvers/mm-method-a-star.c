/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A*, guided by the Manhattan distance to the nearest exit or, in a tiling, by the straight
 * distance in longest moves. A move adds 0, 1 or 2 to the sum of moves made and distance left, so
 * three stacks used in turn make the priority queue, in constant time. Stacks also break ties
 * toward the cell found last, which is the furthest on. */

#include <glib/gi18n.h>

#include "mm-explorer.h"

#define N_STACKS 3
#define MAX_TARGETS 16

typedef struct
{
  MmMazeCell cell;
  MmPort way; /* of the move that leads to it */
} Entry;

typedef struct
{
  MmExplorer *explorer;
  MmArea targets[MAX_TARGETS]; /* an exit each; the last holds all the rest */
  guint n_targets;
  GArray *stacks[N_STACKS];
  guint least; /* the stack with the least sum */
} AStar;

static void
find_targets (AStar *self)
{
  const MmMazeGrid *grid = self->explorer->grid;
  MmMazeCell cell;

  for (gboolean more = mm_maze_grid_find (grid, MM_BLOCK_EXIT, &cell); more;
       more = mm_maze_grid_find_next (grid, MM_BLOCK_EXIT, &cell))
    {
      self->n_targets = MIN (self->n_targets + 1, MAX_TARGETS);
      mm_area_add (&self->targets[self->n_targets - 1], cell);
    }
}

static int
measure_gap (int position, int first, int count)
{
  return MAX (0, MAX (first - position, position - (first + count - 1)));
}

static int
estimate (const AStar *self, MmMazeCell cell)
{
  const MmTiling *tiling = self->explorer->grid->tiling;
  int least = 2 * MM_MAZE_MAX_SIDE;

  if (tiling != NULL)
    {
      MmPoint goal =
          tiling->get_centre ((MmMazeCell){ self->targets[0].row, self->targets[0].column });

      return (int) (sqrt (mm_point_square_distance (tiling->get_centre (cell), goal)) /
                    tiling->longest_move);
    }

  for (guint i = 0; i < self->n_targets; i++)
    {
      const MmArea *target = &self->targets[i];
      int distance = measure_gap (cell.row, target->row, target->rows) +
                     measure_gap (cell.column, target->column, target->columns);

      least = MIN (least, distance);
    }

  return least;
}

static void
push_neighbours (AStar *self)
{
  MmExplorer *explorer = self->explorer;
  int left = estimate (self, explorer->cell);

  for (guint i = explorer->n_ports; i-- > 0;)
    {
      Entry entry = { .way = explorer->ports[i] };

      if (mm_explorer_can_enter (explorer, explorer->cell, entry.way, MM_SEARCH_MARK_VISITED,
                                 &entry.cell))
        {
          guint rise = (guint) (1 + estimate (self, entry.cell) - left);

          mm_explorer_discover (explorer, entry.way, entry.cell);
          g_array_append_val (self->stacks[(self->least + rise) % N_STACKS], entry);
        }
    }
}

/* Takes the best cell that has not been visited by a better route meanwhile. */
static gboolean
pop (AStar *self, Entry *entry)
{
  for (guint tried = 0; tried < N_STACKS; tried++)
    {
      GArray *stack = self->stacks[self->least];

      while (stack->len > 0)
        {
          *entry = g_array_index (stack, Entry, stack->len - 1);
          g_array_remove_index_fast (stack, stack->len - 1);
          if (mm_explorer_is_free (self->explorer, entry->cell, MM_SEARCH_MARK_VISITED))
            return TRUE;
        }

      self->least = (self->least + 1) % N_STACKS;
    }

  return FALSE;
}

static void
search (AStar *self)
{
  MmExplorer *explorer = self->explorer;
  Entry entry;

  while (!mm_explorer_is_at_exit (explorer))
    {
      push_neighbours (self);
      if (!pop (self, &entry) || !mm_explorer_visit (explorer, entry.cell))
        return;
      mm_explorer_link (explorer, entry.cell, entry.way);
    }

  mm_explorer_succeed (explorer, explorer->cell);
}

static void
explore (MmExplorer *explorer)
{
  AStar self = { .explorer = explorer };

  find_targets (&self);
  for (guint i = 0; i < N_STACKS; i++)
    self.stacks[i] = g_array_new (FALSE, FALSE, sizeof (Entry));

  search (&self);

  for (guint i = 0; i < N_STACKS; i++)
    g_array_unref (self.stacks[i]);
}

const MmMazeMethod mm_maze_method_a_star = {
  .id = "a-star",
  /* Translators: a method that solves mazes. */
  .name = N_("A*"),
  .description = N_(
      "Always visits the cell with the least sum of the moves made and the distance left to an exit."),
  .uses_order = TRUE,
  .explore = explore,
};
