/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"
#include "mm-maze-path.h"
#include "mm-progress.h"

typedef struct _MmExplorer MmExplorer;

typedef enum
{
  MM_MAZE_OUTCOME_FOUND,
  MM_MAZE_OUTCOME_NO_WAY_OUT,
  MM_MAZE_OUTCOME_CIRCLING, /* the wall follower is in a loop; there may be a way out */
} MmMazeOutcome;

/* Returns a translated sentence that says why no path was found. */
const char *mm_maze_outcome_describe (MmMazeOutcome outcome);

/* What a method found. */
typedef struct
{
  MmMazeOutcome outcome;
  guint visited;    /* how many blocks it visited */
  MmMazePath *path; /* to an exit, through no cell twice; NULL unless found */
} MmMazeSolution;

/* An algorithm that searches for an exit. */
typedef struct
{
  const char *id;          /* as --method takes it */
  const char *name;        /* marked with N_() */
  const char *description; /* a sentence on how it works, marked with N_() */
  gboolean uses_order;     /* whether the order of the neighbours is part of it */

  /*< private >*/
  void (*explore) (MmExplorer *explorer);

  /* An optional faster function for blocks, which finds the same solution without the steps. */
  MmMazeSolution *(*solve) (const MmMazeGrid *grid,
                            MmMazeCell from,
                            MmProgress *progress,
                            GError **error);
} MmMazeMethod;

#define MM_MAZE_N_METHODS 6

/* Every method, the default first, then NULL. */
extern const MmMazeMethod *const mm_maze_methods[MM_MAZE_N_METHODS + 1];

/* The default method, and the one that pupils learn in class. */
extern const MmMazeMethod mm_maze_method_shortest;
extern const MmMazeMethod mm_maze_method_depth_first;

/* Returns the method called @id, or NULL. */
const MmMazeMethod *mm_maze_method_find (const char *id);

void mm_maze_solution_free (MmMazeSolution *self);

/* Runs @method from @from to its end. From a wall there is no way out. Returns NULL only if
 * cancelled. */
MmMazeSolution *mm_maze_solve (const MmMazeGrid *grid,
                               const MmMazeMethod *method,
                               MmMazeCell from,
                               MmOrder order,
                               MmProgress *progress,
                               GError **error);

/* Runs every method. Returns their MmMazeSolution in the order of mm_maze_methods, or NULL if
 * cancelled. */
GPtrArray *mm_maze_compare_methods (const MmMazeGrid *grid,
                                    MmMazeCell from,
                                    MmOrder order,
                                    MmProgress *progress,
                                    GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeSolution, mm_maze_solution_free)
