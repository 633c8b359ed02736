/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* GTK finds the letter of a shortcut in any of the user's keyboard layouts. When none has it, as
 * with only a Russian or a Greek layout, these functions use the key that bears the letter on a US
 * keyboard. */

/* Returns whether the key @event is the lower-case @letter, such as GDK_KEY_f, with no modifier. */
gboolean mm_latin_keys_match (GdkEvent *event, guint letter);

/* Makes the shortcuts of @window and of the widgets in it work in the same way. */
void mm_latin_keys_attach (GtkWindow *window);
