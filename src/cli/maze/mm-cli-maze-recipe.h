/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The options that say which maze to generate, which `maze new` and `maze worksheet` share. */

#pragma once

#include "mm-maze-generator.h"

extern GOptionEntry mm_cli_maze_recipe_options[];

/* Fills in the options' descriptions that come from tables. Call it before anything is parsed. */
void mm_cli_maze_recipe_describe_options (void);

/* Checks the options, and returns a new recipe. Its sides are at most @max_side, or its rings
 * @max_rings, unless the shape has a lower limit of its own. */
MmMazeRecipe *mm_cli_maze_recipe_get (int max_side, int max_rings, GError **error);
