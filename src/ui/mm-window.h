/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The main window: a header bar over the pages of mm_page_table. A @game is a page's name. */
#define MM_TYPE_WINDOW (mm_window_get_type ())
G_DECLARE_FINAL_TYPE (MmWindow, mm_window, MM, WINDOW, GtkApplicationWindow)

/* Creates the window showing @game, or for NULL the one that showed last. */
MmWindow *mm_window_new (GtkApplication *application, const char *game);

void mm_window_show_game (MmWindow *self, const char *game);

/* Opens @file in the game that its content calls for; if both suit it, in @game unless that is
 * NULL. */
void mm_window_open (MmWindow *self, GFile *file, const char *game);

/* Saves every game and the window's state, and waits for that. Returns FALSE on a failure. */
gboolean mm_window_save_now (MmWindow *self);

/* Saves and closes, without asking anything. */
void mm_window_quit (MmWindow *self);
