/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history.h"
#include "mm-page.h"

/* The field in the bar where a player puts a name on a win. It stores the name on Enter, which also
 * returns the focus to the page, and when it loses the focus or disappears. */
#define MM_TYPE_PLAYER_ENTRY (mm_player_entry_get_type ())
G_DECLARE_FINAL_TYPE (MmPlayerEntry, mm_player_entry, MM, PLAYER_ENTRY, GtkEntry)

/* Adds the field to the message in the bar of @page, if @history asks for a name for that game. */
void mm_player_entry_offer (MmPage *page, MmHistory *history, guint64 game_id);
