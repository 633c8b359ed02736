/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-view.h"

G_BEGIN_DECLS

/* Turns keys and the pointer on a view into moves of the session's walk, unless it is editing.
 *
 * Signal: "taking-over", just before the player's input is acted on. */
#define MM_TYPE_MAZE_STEERING (mm_maze_steering_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeSteering, mm_maze_steering, MM, MAZE_STEERING, GObject)

/* Keys count wherever they are pressed in @scope, unless the focused control uses them. */
MmMazeSteering *mm_maze_steering_new (MmMazeSession *session, MmMazeView *view, GtkWidget *scope);

/* Forgets the keys and the button that are held. */
void mm_maze_steering_let_go (MmMazeSteering *self);

G_END_DECLS
