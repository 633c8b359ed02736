/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* GTK joins the accessibility bus in the background and gives no sign when it has. The first window
 * is usually active before that, so a screen reader misses its focus and its first announcement.
 * This function holds the announcements of @window for a moment, and then repeats the focus. */
void mm_first_speech_attach (GtkWindow *window);
