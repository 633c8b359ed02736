/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Returns a drop-down of every order of the neighbours, bound to the "maze-order" setting. */
GtkWidget *mm_maze_order_button_new (void);
