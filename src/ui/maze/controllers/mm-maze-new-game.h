/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page-controller.h"
#include "mm-prompts.h"

/* Starts a generated maze or a classroom maze. Actions: new, size, shape, watch-build, classroom,
 * custom. */
#define MM_TYPE_MAZE_NEW_GAME (mm_maze_new_game_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeNewGame, mm_maze_new_game, MM, MAZE_NEW_GAME, MmPageController)

/* Calls @callback with @owner once the maze may be replaced: when it has been resumed, and the user
 * has saved or discarded its edits. A later call replaces one that is still waiting. @owner must
 * live as long as @self. */
void mm_maze_new_game_confirm (MmMazeNewGame *self, MmConfirmFunc callback, gpointer owner);
