/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-scene.h"
#include "mm-grid-view.h"
#include "mm-mines-session.h"

/* Shows the board of a session. A hint, a peek and the probabilities are dropped as soon
 * as they no longer apply to it.
 *
 * Signals: "cursor-placed", after mm_board_view_go_to(); "peeked", after mm_board_view_peek(). */
#define MM_TYPE_BOARD_VIEW (mm_board_view_get_type ())
G_DECLARE_FINAL_TYPE (MmBoardView, mm_board_view, MM, BOARD_VIEW, MmGridView)

/* Call it once, before the session has a game. */
void mm_board_view_set_session (MmBoardView *self, MmMinesSession *session);

/* Returns what the view shows, which changes with it. */
const MmBoardScene *mm_board_view_get_scene (MmBoardView *self);

/* Moves the cursor to @cell, and scrolls it into view. */
void mm_board_view_go_to (MmBoardView *self, MmCell cell);

/* Marks @hint, which it takes, until the next move, and brings the cursor to it. */
void mm_board_view_take_hint (MmBoardView *self, MmHint *hint);

/* Shows @odds, which hold one MmSprite for each cell, or removes them for NULL. */
void mm_board_view_set_odds (MmBoardView *self, GBytes *odds);

/* Drops the odds, which are out of date and being worked out again. Repainting waits a few frames
 * for the new ones, so that the overlay does not blink at each move. */
void mm_board_view_expect_odds (MmBoardView *self);

/* Shows the mines for a moment. */
void mm_board_view_peek (MmBoardView *self);

/* Redraws the cells under the held buttons, which may have changed. */
void mm_board_view_update_pressed (MmBoardView *self);
