/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Gives the focus back to the page that @games shows when the pointer has left it on a control with
 * no use for it, when its holder has gone, when a menu of the header bar closes, and after New or
 * Hint is pressed. So the arrows play afterwards, while someone who tabs through the controls is
 * left alone. It lasts as long as @window. */
void mm_focus_keeper_attach (GtkWindow *window, GtkStack *games);
