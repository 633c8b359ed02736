/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The most characters that a name or a title takes in a sentence. */
#define MM_LABEL_NAME_LENGTH 60

/* Returns @text as one printable line of at most @max_length characters. An ellipsis replaces the
 * middle of a longer text, since a name ends in its extension and an error in its cause. Free the
 * result with g_free(). */
char *mm_label_text_new (const char *text, glong max_length);

/* Shows @text in the GtkLabel @label as one printable line of limited length. For NULL or an empty
 * text, hides the label. */
void mm_label_show_text (GtkWidget *label, const char *text);
