/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-view.h"
#include "mm-status-bar.h"

G_BEGIN_DECLS

/* Turns keys and the pointer on a view into strokes of the session's editor, while it is editing,
 * and tells in a bar whether the exit can be reached. */
#define MM_TYPE_MAZE_EDIT_INPUT (mm_maze_edit_input_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeEditInput, mm_maze_edit_input, MM, MAZE_EDIT_INPUT, GObject)

MmMazeEditInput *
mm_maze_edit_input_new (MmMazeSession *session, MmMazeView *view, MmStatusBar *bar);

/* Returns the action "tool", whose state is what is drawn: "wall", "free", "start" or "exit". */
GAction *mm_maze_edit_input_get_tool_action (MmMazeEditInput *self);

G_END_DECLS
