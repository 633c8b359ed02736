/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mm-mines-session.h"

/* The side panel: the solver's tools, the figures of the game, and the recent times of its kind. */
#define MM_TYPE_MINES_PANEL (mm_mines_panel_get_type ())
G_DECLARE_FINAL_TYPE (MmMinesPanel, mm_mines_panel, MM, MINES_PANEL, GtkBox)

/* @session has a game. */
GtkWidget *mm_mines_panel_new (MmMinesSession *session);
