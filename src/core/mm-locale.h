/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Adopts the user's locale and the project's catalogues. An uninstalled program finds them through
 * the MM_LOCALE_DIR environment variable. Call it first in main(). */
void mm_locale_init (void);

/* An invisible character that counts as a letter of a left-to-right script. */
#define MM_LEFT_TO_RIGHT_MARK "\u200e"

/* Tells whether the program's messages are shown in a language that runs from right to left. A
 * language for which there is no catalogue is shown as English, and so does not. */
gboolean mm_locale_is_right_to_left (void);

/* Returns a copy of @text that keeps its order inside the program's sentences and labels. In a
 * right-to-left language it stands between invisible marks, without which "30 × 16" would show as
 * "16 × 30" and "1.txt" as "txt.1". It is only for people to read. Free it with g_free(). */
char *mm_locale_keep_left_to_right (const char *text);

/* Returns what stands between the items of a list, such as ", ". */
const char *mm_locale_get_list_separator (void);
