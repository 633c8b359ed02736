/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-solution-player.h"

/* The panel's Check page, where the user writes a path to have it checked. */
#define MM_TYPE_MAZE_CHECK_PANEL (mm_maze_check_panel_get_type ())
G_DECLARE_FINAL_TYPE (MmMazeCheckPanel, mm_maze_check_panel, MM, MAZE_CHECK_PANEL, GtkBox)

GtkWidget *mm_maze_check_panel_new (MmSolutionPlayer *player);

/* Checks @text as if it had been typed. */
void mm_maze_check_panel_check (MmMazeCheckPanel *self, const char *text);
