/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-view.h"

/* Makes the mouse, touch and keys on @view play the game of @session, as long as @view lives. It
 * adds to
 * @actions the toggle "flag-mode", in which a plain click or tap flags. */
void mm_mines_play_input_attach (MmBoardView *view, MmMinesSession *session, GActionMap *actions);
