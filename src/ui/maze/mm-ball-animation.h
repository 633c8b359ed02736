/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-path.h"

/* Moves the drawn ball smoothly along its route, after the model has already moved it. Times are in
 * microseconds. */
typedef struct _MmBallAnimation MmBallAnimation;

MmBallAnimation *mm_ball_animation_new (void);
void mm_ball_animation_free (MmBallAnimation *self);

/* Puts the ball at once on @cell, which is cell number @index of its route. */
void mm_ball_animation_jump (MmBallAnimation *self, MmMazeCell cell, guint index);

/* Starts moving toward cell @index of @route. The ball jumps there if that is very far.
 * Returns how many milliseconds it takes at most. */
int
mm_ball_animation_move_to (MmBallAnimation *self, const MmMazePath *route, guint index, gint64 now);

/* Moves the ball to where it should be at @now. Returns FALSE once it has arrived. */
gboolean mm_ball_animation_advance (MmBallAnimation *self, gint64 now);

/* Sets the two cells that the ball is between, and returns how far it has come, from 0 to 1. */
double mm_ball_animation_get_move (const MmBallAnimation *self, MmMazeCell *from, MmMazeCell *to);
