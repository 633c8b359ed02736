/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-method.h"

#include <glib/gi18n.h>

#include "mm-explorer.h"

const MmMazeMethod *const mm_maze_methods[MM_MAZE_N_METHODS + 1] = {
  &mm_maze_method_shortest,
  &mm_maze_method_depth_first,
  &mm_maze_method_breadth_first,
  &mm_maze_method_a_star,
  &mm_maze_method_dead_end_filling,
  &mm_maze_method_wall_follower,
  NULL,
};

const MmMazeMethod *
mm_maze_method_find (const char *id)
{
  for (gsize i = 0; mm_maze_methods[i] != NULL; i++)
    if (g_strcmp0 (mm_maze_methods[i]->id, id) == 0)
      return mm_maze_methods[i];

  return NULL;
}

const char *
mm_maze_outcome_describe (MmMazeOutcome outcome)
{
  g_return_val_if_fail (outcome != MM_MAZE_OUTCOME_FOUND, NULL);

  if (outcome == MM_MAZE_OUTCOME_CIRCLING)
    return _("The wall follower is going round in circles: this wall leads to no exit.");

  return _("There is no way out.");
}

void
mm_maze_solution_free (MmMazeSolution *self)
{
  g_clear_pointer (&self->path, mm_maze_path_unref);
  g_free (self);
}

MmMazeSolution *
mm_maze_solve (const MmMazeGrid *grid,
               const MmMazeMethod *method,
               MmMazeCell from,
               MmOrder order,
               MmProgress *progress,
               GError **error)
{
  MmExplorer explorer = { .grid = grid, .from = from, .order = order, .progress = progress };
  MmMazeSolution *solution = NULL;

  if (method->solve != NULL && grid->tiling == NULL)
    return method->solve (grid, from, progress, error);

  if (mm_explorer_run (&explorer, method, error))
    solution = g_steal_pointer (&explorer.solution);
  mm_explorer_clear (&explorer);

  return solution;
}

GPtrArray *
mm_maze_compare_methods (const MmMazeGrid *grid,
                         MmMazeCell from,
                         MmOrder order,
                         MmProgress *progress,
                         GError **error)
{
  g_autoptr (GPtrArray) solutions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) mm_maze_solution_free);
  MmProgress part = { .cancellable = progress != NULL ? progress->cancellable : NULL };

  for (gsize i = 0; mm_maze_methods[i] != NULL; i++)
    {
      MmMazeSolution *solution =
          mm_maze_solve (grid, mm_maze_methods[i], from, order, &part, error);

      if (solution == NULL)
        return NULL;

      g_ptr_array_add (solutions, solution);
      if (!mm_progress_update (progress, (double) solutions->len / MM_MAZE_N_METHODS, error))
        return NULL;
    }

  return g_steal_pointer (&solutions);
}
