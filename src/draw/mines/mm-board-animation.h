/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board.h"
#include "mm-cell-cache.h"

/* Works out which cells are animated after a move, and how far each has got at a given time. It
 * only describes frames to draw above the board, whose state has already changed. Times are in
 * milliseconds on any one clock. */
typedef struct MmBoardAnimation MmBoardAnimation;

MmBoardAnimation *mm_board_animation_new (void);
void mm_board_animation_free (MmBoardAnimation *self);

/* Ends every animation and forgets what was watched. */
void mm_board_animation_reset (MmBoardAnimation *self);

/* Remembers what the visible @cells of @board show. Only those cells will be animated. */
void mm_board_animation_watch (MmBoardAnimation *self, MmBoard *board, MmCellRect cells);

/* Animates the watched cells that a move at @origin has changed, and watches them again. Returns
 * how long that takes, or 0 if there is nothing to animate. */
int mm_board_animation_add_move (MmBoardAnimation *self, MmBoard *board, MmCell origin, double now);

/* Shakes the number at @cell by @pixels to each side. Returns how long that takes. */
int mm_board_animation_add_shake (MmBoardAnimation *self, MmCell cell, int pixels, double now);

/* Drops the animations that have ended, and returns a rectangle that holds the rest. */
MmCellRect mm_board_animation_advance (MmBoardAnimation *self, double now);

/* Returns the frame of each of @cells at @now, row by row, to free with g_free(). */
MmCellFrame *mm_board_animation_list_frames (MmBoardAnimation *self, MmCellRect cells, double now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmBoardAnimation, mm_board_animation_free)
