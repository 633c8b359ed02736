/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-hints.h"

G_BEGIN_DECLS

/* Watches a session's walk. At the exit it tells in a bar how the walk compares with the shortest,
 * and adds it to the history; a path that the guide is checking is not a game. */
#define MM_TYPE_MAZE_RESULTS (mm_maze_results_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeResults, mm_maze_results, MM, MAZE_RESULTS, GObject)

MmMazeResults *mm_maze_results_new (MmMazeSession *session, MmMazeHints *guide, MmStatusBar *bar);

G_END_DECLS
