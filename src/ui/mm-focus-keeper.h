/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives the focus back to the page that @games shows whenever the pointer has left it on a control
 * with no use for it, or its holder has gone. So the arrows play after any click, while someone who
 * tabs through the controls is left alone. It lasts as long as @window. */
void mm_focus_keeper_attach (GtkWindow *window, GtkStack *games);

G_END_DECLS
