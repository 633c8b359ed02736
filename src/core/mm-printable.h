/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Returns @text as one line of valid UTF-8 that is safe to show in a terminal or a label. A tab or
 * a line break becomes a space. Any other control character, a bidirectional override or isolate,
 * and an invalid byte each become U+FFFD. Free the result with g_free(). */
char *mm_text_make_printable (const char *text);

/* From now on, each call of g_printerr() writes one line that has passed through
 * mm_text_make_printable(), so that no message can carry a user's escape sequence to the terminal.
 * The program's own text of several lines must be printed a line at a time. */
void mm_printable_filter_stderr (void);
