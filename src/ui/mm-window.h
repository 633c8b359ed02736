/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The main window: a header bar over the two games' pages. A game is named "mines" or "maze". */
#define MM_TYPE_WINDOW (mm_window_get_type ())
G_DECLARE_FINAL_TYPE (MmWindow, mm_window, MM, WINDOW, GtkApplicationWindow)

/* Creates the window showing @game, or for NULL the one that showed last. */
MmWindow *mm_window_new (GtkApplication *application, const char *game);

void mm_window_show_game (MmWindow *self, const char *game);

/* Opens @file in the game that its content calls for; @game, which may be NULL, settles a doubt. */
void mm_window_open (MmWindow *self, GFile *file, const char *game);

/* Writes both games and the window's state before returning. Returns FALSE if a game could not be.
 */
gboolean mm_window_save_now (MmWindow *self);

/* Saves and closes, without asking anything. */
void mm_window_quit (MmWindow *self);

G_END_DECLS
