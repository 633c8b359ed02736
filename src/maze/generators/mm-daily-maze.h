/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-day.h"
#include "mm-maze-generator.h"

/* Returns the maze of @day. It is the same everywhere and in every release, and takes well under a
 * frame to make. */
MmMazeGrid *mm_daily_maze_new (MmDay day);
