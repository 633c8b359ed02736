/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-board-view.h"

G_BEGIN_DECLS

/* Makes the mouse, touch and keys on @view play the game on @table, for as long as @view lives. */
void mm_board_input_attach (MmBoardView *view, MmMinesTable *table);

G_END_DECLS
