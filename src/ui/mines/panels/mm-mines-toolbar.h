/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-mines-session.h"

/* The status row above the board: the game's name, the flag count, the clock, Hint and Pause. */
#define MM_TYPE_MINES_TOOLBAR (mm_mines_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesToolbar, mm_mines_toolbar, MM, MINES_TOOLBAR, GtkBox)

/* Call it once, before the session has a game. */
void mm_mines_toolbar_set_session (MmMinesToolbar *self, MmMinesSession *session);
