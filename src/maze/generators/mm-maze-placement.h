/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-generator.h"
#include "mm-random.h"

/* Gives @grid, which was just carved from @recipe, the start and the exit that the recipe asks for.
 */
void mm_maze_place_ends (MmMazeGrid *grid, const MmMazeRecipe *recipe, MmRandom *random);
