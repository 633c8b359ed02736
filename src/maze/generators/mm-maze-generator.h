/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-build.h"
#include "mm-maze-mask.h"
#include "mm-progress.h"

typedef struct _MmCarver MmCarver;

/* An algorithm that generates a perfect maze, which has exactly one route between any two rooms. */
typedef struct
{
  const char *id;          /* as --algorithm takes it */
  const char *name;        /* marked with N_() */
  const char *description; /* a sentence, marked with N_() */

  gboolean needs_rectangle; /* it works only on square rooms without a silhouette */

  /*< private >*/
  void (*carve) (MmCarver *carver);
} MmMazeGenerator;

/* Every generator, the default first, then NULL. */
extern const MmMazeGenerator *const mm_maze_generators[];

/* Returns the generator called @id, or NULL. */
const MmMazeGenerator *mm_maze_generator_find (const char *id);

/* Where the start and the exit are put. */
typedef enum
{
  MM_PLACEMENT_USUAL, /* top left and as far from it as can be; in a circle, the rim and the centre
                       */
  MM_PLACEMENT_LEFT_RIGHT,
  MM_PLACEMENT_TOP_BOTTOM,
  MM_PLACEMENT_CENTRE, /* from the top to the centre */
  MM_PLACEMENT_RANDOM, /* at opposite places on the rim */
} MmPlacement;

/* Which of several mazes of one recipe is taken; see mm-maze-difficulty.h. */
typedef enum
{
  MM_DIFFICULTY_ANY,
  MM_DIFFICULTY_EASY,
  MM_DIFFICULTY_MEDIUM,
  MM_DIFFICULTY_HARD,
} MmDifficulty;

/* The parameters of a generated maze. They give the same maze on every machine. */
typedef struct
{
  const MmMazeGenerator *generator; /* NULL for the default */
  int width;                        /* in rooms, from 1 to MM_MAZE_MAX_ROOMS */
  int height;
  int loops; /* the percentage of dead ends that are opened into loops */
  guint64 seed;
  guint64 stream;         /* which maze of a series, such as a worksheet; else 0 */
  const MmTiling *tiling; /* NULL for squares. A circle has `width` rings, and no height. */
  int weave;        /* the percentage of the possible crossings that are made, among squares */
  MmMazeMask *mask; /* the silhouette, or NULL; borrowed unless the recipe is a copy */
  MmPlacement placement;
  MmDifficulty difficulty;
} MmMazeRecipe;

/* Returns a copy with its own reference to the mask. Free it with mm_maze_recipe_free(). */
MmMazeRecipe *mm_maze_recipe_copy (const MmMazeRecipe *self);
void mm_maze_recipe_free (MmMazeRecipe *self);

/* Returns the tiling of the maze, or NULL if it will be a lattice of blocks. */
const MmTiling *mm_maze_recipe_get_tiling (const MmMazeRecipe *self);

/* Returns the greatest width and height that the maze may have. */
int mm_maze_recipe_get_max_side (const MmMazeRecipe *self);

/* Returns the height at which the maze has the proportions of its silhouette, or is about square.
 */
int mm_maze_recipe_suggest_height (const MmMazeRecipe *self);

/* Fails with G_IO_ERROR_INVALID_ARGUMENT, naming the cause, if the parts do not go together. */
gboolean mm_maze_recipe_check (const MmMazeRecipe *self, GError **error);

/* Returns a new maze. A plain square one is a lattice of (2 × height + 1) × (2 × width + 1) blocks
 * with its ends in the outer wall, and fails only if cancelled. Any other has a tiling, and can
 * also fail as mm_maze_recipe_check() and mm_maze_mask_apply() do. */
MmMazeGrid *mm_maze_generate (const MmMazeRecipe *recipe, MmProgress *progress, GError **error);

/* Generates the same maze, and records the order in which its doors were opened. */
MmMazeBuild *
mm_maze_generate_recorded (const MmMazeRecipe *recipe, MmProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMazeRecipe, mm_maze_recipe_free)
