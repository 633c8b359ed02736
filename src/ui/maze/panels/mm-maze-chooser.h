/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Returns the maze's content for the picture chooser beside New: a card for each size and classroom
 * maze, the fog's switch, and buttons for a custom maze and for the same maze again. */
GtkWidget *mm_maze_chooser_new (void);
