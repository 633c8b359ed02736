/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"
#include "mm-progress.h"

typedef struct _MmCarver MmCarver;

/* An algorithm that generates a perfect maze, which has exactly one route between any two rooms. */
typedef struct
{
  const char *id;          /* as --algorithm takes it */
  const char *name;        /* marked with N_() */
  const char *description; /* a sentence, marked with N_() */

  /*< private >*/
  void (*carve) (MmCarver *carver);
} MmMazeGenerator;

/* Every generator, the default first, then NULL. */
extern const MmMazeGenerator *const mm_maze_generators[];

/* Returns the generator called @id, or NULL. */
const MmMazeGenerator *mm_maze_generator_find (const char *id);

/* The parameters of a generated maze. They give the same maze on every machine. */
typedef struct
{
  const MmMazeGenerator *generator; /* NULL for the default */
  int width;                        /* in rooms, from 1 to MM_MAZE_MAX_ROOMS */
  int height;
  int loops; /* the percentage of dead ends that are opened into loops */
  guint64 seed;
  guint64 stream; /* which maze of a series, such as a worksheet; else 0 */
} MmMazeRecipe;

/* Returns a lattice of (2 × height + 1) × (2 × width + 1) blocks, with its start in the outer wall
 * left of the first room and its exit right of the last. It fails only if cancelled. */
MmMazeGrid *mm_maze_generate (const MmMazeRecipe *recipe, MmProgress *progress, GError **error);
