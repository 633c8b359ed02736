/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-grid.h"

G_BEGIN_DECLS

/* Returns a new grid of the classroom's maze called @name, "lab1" or "lab2"; else NULL. */
MmMazeGrid *mm_maze_classroom_load (const char *name);

G_END_DECLS
