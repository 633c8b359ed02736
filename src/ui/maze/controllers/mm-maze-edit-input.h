/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-status-bar.h"
#include "mm-maze-view.h"

G_BEGIN_DECLS

/* Turns keys and the pointer on a view into strokes of the session's editor, while it is editing,
 * and tells in a bar whether the exit can be reached. */
#define MM_TYPE_MAZE_BRUSH (mm_maze_brush_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeBrush, mm_maze_brush, MM, MAZE_BRUSH, GObject)

MmMazeBrush *mm_maze_brush_new (MmMazeSession *session, MmMazeView *view, MmBar *bar);

/* Returns the action "tool", whose state is what is drawn: "wall", "free", "start" or "exit". */
GAction *mm_maze_brush_get_tool_action (MmMazeBrush *self);

G_END_DECLS
