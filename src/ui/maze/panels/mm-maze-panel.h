/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-session.h"
#include "mm-solution-player.h"

/* The maze's side panel, with its Solve, Edit and Check pages. The session is editing exactly while
 * the Edit page shows. */
#define MM_TYPE_MAZE_PANEL (mm_maze_panel_get_type ())
G_DECLARE_FINAL_TYPE (MmMazePanel, mm_maze_panel, MM, MAZE_PANEL, GtkBox)

MmMazePanel *mm_maze_panel_new (MmPage *page, MmMazeSession *session, MmSolutionPlayer *player);

/* Turns to the Check page, and checks the path that @text holds. */
void mm_maze_panel_check (MmMazePanel *self, const char *text);

/* Returns whether the Check page is on the screen. */
gboolean mm_maze_panel_shows_check (MmMazePanel *self);
