/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns what the player chooses in the window into the recipe of a maze. */

#pragma once

#include "mm-maze-generator.h"
#include "mm-maze-size.h"

/* The shapes in the chooser. The first MM_N_ROOM_SHAPES are those of --shape, in its order. */
typedef enum
{
  MM_MAZE_SHAPE_SQUARE,
  MM_MAZE_SHAPE_HEX,
  MM_MAZE_SHAPE_TRIANGLE,
  MM_MAZE_SHAPE_CIRCLE,
  MM_MAZE_SHAPE_WEAVE,
  MM_MAZE_SHAPE_OUTLINE,
} MmMazeShape;

#define MM_N_ROOM_SHAPES 4
#define MM_N_MAZE_SHAPES 6

/* Return the name that the action "shape" takes, and the translated name. */
const char *mm_maze_shape_get_id (MmMazeShape shape);
const char *mm_maze_shape_get_name (MmMazeShape shape);

/* Returns the shape called @id, or the square for any other name. */
MmMazeShape mm_maze_shape_find (const char *id);

/* Returns the shape that was last taken from the chooser. */
MmMazeShape mm_maze_shape_get_current (void);

/* Returns a recipe in @shape that has about @width × @height rooms. Its mask is never freed. */
MmMazeRecipe mm_maze_shape_get_recipe (MmMazeShape shape, int width, int height);

/* Returns a new recipe from the keys of a custom maze in @settings, without a seed. It fails if the
 * word cannot be drawn, or as mm_maze_recipe_check() does. */
MmMazeRecipe *mm_maze_custom_recipe_new (GSettings *settings, GError **error);
