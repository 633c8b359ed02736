/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-explorer.h"

#define STEPS_PER_REPORT 16384

static void
log_step (MmExplorer *self, MmMazeCell cell, gboolean first_visit)
{
  guint8 step = first_visit ? MM_STEP_FIRST_VISIT : 0;
  MmDirection direction;

  if (self->grid->tiling == NULL && mm_maze_cell_direction_to (self->cell, cell, &direction))
    step |= direction << MM_STEP_DIRECTION_SHIFT;
  else
    {
      gint32 jump = (gint32) mm_maze_grid_index (self->grid, cell) -
                    (gint32) mm_maze_grid_index (self->grid, self->cell);

      step |= MM_STEP_JUMP;
      g_array_append_val (self->jumps, jump);
    }

  g_byte_array_append (self->steps, &step, 1);
}

gboolean
mm_explorer_run (MmExplorer *self, const MmMazeMethod *method, GError **error)
{
  gsize margin = (gsize) self->grid->columns;

  self->marks = (guint8 *) g_malloc0 (mm_maze_grid_get_size (self->grid) + 2 * margin) + margin;
  self->cell = self->from;
  self->n_ports = mm_topology_count_ports (self->grid);
  mm_topology_order_ports (self->grid, self->order, self->ports);
  self->solution = g_new0 (MmMazeSolution, 1);
  self->solution->outcome = MM_MAZE_OUTCOME_NO_WAY_OUT;

  if (mm_maze_grid_is_open (self->grid, self->from) && mm_explorer_visit (self, self->from))
    {
      if (mm_explorer_is_at_exit (self))
        mm_explorer_succeed (self, self->from);
      else
        method->explore (self);
    }

  return mm_progress_check (self->progress, error);
}

void
mm_explorer_clear (MmExplorer *self)
{
  g_free (self->marks - self->grid->columns);
  g_clear_pointer (&self->solution, mm_maze_solution_free);
  g_clear_pointer (&self->steps, g_byte_array_unref);
  g_clear_pointer (&self->jumps, g_array_unref);
}

gboolean
mm_explorer_visit (MmExplorer *self, MmMazeCell cell)
{
  guint8 *marks = mm_explorer_marks (self, cell);
  gboolean first_visit = !(*marks & MM_SEARCH_MARK_VISITED);

  if (self->steps != NULL)
    log_step (self, cell, first_visit);

  *marks |= MM_SEARCH_MARK_VISITED;
  self->cell = cell;
  self->solution->visited += first_visit;

  /* About half of a maze is wall. */
  return ++self->n_steps % STEPS_PER_REPORT != 0 ||
         mm_progress_update (
             self->progress,
             2.0 * self->solution->visited / (double) mm_maze_grid_get_size (self->grid), NULL);
}

void
mm_explorer_succeed (MmExplorer *self, MmMazeCell cell)
{
  g_autoptr (MmMazePath) back = mm_maze_path_new_in (self->grid, cell);
  MmPort direction;

  while (mm_explorer_get_parent (self, mm_maze_path_get_end (back), &direction))
    mm_maze_path_append (back, direction);

  self->solution->outcome = MM_MAZE_OUTCOME_FOUND;
  self->solution->path = mm_maze_path_reverse (back);
}
