/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

/* Returns a new grid of the built-in classroom maze called @name, which is "lab1" or "lab2", or
 * NULL for any other name. */
MmMazeGrid *mm_maze_classroom_load (const char *name);
