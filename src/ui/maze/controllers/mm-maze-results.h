/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"

/* When the ball reaches an exit, adds the walk to the history, and says how its time ranks and how
 * it compares with the shortest way. Enter then starts a new maze. */
#define MM_TYPE_MAZE_RESULTS (mm_maze_results_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeResults, mm_maze_results, MM, MAZE_RESULTS, MmPageController)
