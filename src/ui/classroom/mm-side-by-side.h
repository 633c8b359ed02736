/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Shows @window above the window that holds @parent and at its size, in place of any other of the
 * same type. The two children of @columns stand side by side, the second @side_width wide, or one
 * above the other while the window is narrow. */
void
mm_side_by_side_present (GtkWindow *window, GtkBox *columns, int side_width, GtkWidget *parent);
