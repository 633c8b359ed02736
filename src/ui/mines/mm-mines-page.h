/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-page.h"
#include "mm-record.h"

/* The window's Minesweeper page. It holds the session and the controllers that act on it. */
#define MM_TYPE_MINES_PAGE (mm_mines_page_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesPage, mm_mines_page, MM, MINES_PAGE, MmPage)

/* Shows a replay of @record in place of the current game. */
void mm_mines_page_replay (MmMinesPage *self, const MmRecord *record);

/* Starts an assisted game on @layout, which the player has seen before. */
void mm_mines_page_retry (MmMinesPage *self, MmLayout *layout);
