/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-view.h"

G_BEGIN_DECLS

/* Turns keys and the pointer on a view into moves of the session's walk, unless it is editing.
 *
 * Signal: "taking-over", just before the player's input is acted on. */
#define MM_TYPE_MAZE_PLAY_INPUT (mm_maze_play_input_get_type ())
G_DECLARE_FINAL_TYPE (MmMazePlayInput, mm_maze_play_input, MM, MAZE_PLAY_INPUT, GObject)

/* Keys count wherever they are pressed in @scope, unless the focused control uses them. */
MmMazePlayInput *
mm_maze_play_input_new (MmMazeSession *session, MmMazeView *view, GtkWidget *scope);

/* Forgets the keys and the button that are held. */
void mm_maze_play_input_let_go (MmMazePlayInput *self);

G_END_DECLS
