/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-session.h"
#include "mm-page.h"
#include "mm-prompts.h"

G_BEGIN_DECLS

/* Loads fresh mazes and the classroom's into a session. It adds the New menu's actions to the page:
 * "new", "size", "classroom" and "custom". */
#define MM_TYPE_MAZE_NEW_GAME (mm_maze_new_game_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeNewGame, mm_maze_new_game, MM, MAZE_NEW_GAME, GObject)

/* @page must drop the maker when it is disposed. */
MmMazeNewGame *mm_maze_new_game_new (MmPage *page, MmMazeSession *session);

/* Calls @callback with @owner once the maze may be replaced: at once, or when it has been resumed
 * and the user has saved or discarded its edits. A later call takes the place of one that is still
 * waiting. @owner must live as long as the maker. */
void mm_maze_new_game_confirm (MmMazeNewGame *self, MmConfirmFunc callback, gpointer owner);

G_END_DECLS
