/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-path.h"

G_BEGIN_DECLS

/* The way that the ball, as drawn, has yet to go to where it is. Times are in microseconds. */
typedef struct _MmBallAnimation MmBallAnimation;

MmBallAnimation *mm_ball_animation_new (void);
void mm_ball_animation_free (MmBallAnimation *self);

/* Puts the ball at once on @cell, which is cell number @index of its route. */
void mm_ball_animation_jump (MmBallAnimation *self, MmMazeCell cell, guint index);

/* Heads for cell @index of @route, to be there in a moment. Too long a way is jumped. */
void
mm_ball_animation_move_to (MmBallAnimation *self, const MmMazePath *route, guint index, gint64 now);

/* Lets time pass. Returns FALSE once the ball has arrived. */
gboolean mm_ball_animation_advance (MmBallAnimation *self, gint64 now);

/* Returns where to draw the ball. Fractions lie between blocks. */
void mm_ball_animation_get_position (const MmBallAnimation *self, double *row, double *column);

G_END_DECLS
