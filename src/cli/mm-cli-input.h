/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the commands of both games share when they read a file. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Converts the value of an option, which may be NULL, to UTF-8. Names and symbols are declared as
 * file names, which GOption leaves as they were typed, so that █ and 💣 work in any locale. */
void mm_cli_option_to_utf8 (char **option);

/* Prints @note on standard error after the name of the file @argument, and then @remedy unless that
 * is NULL. Prints nothing if @note is NULL. */
void mm_cli_print_note (const char *argument, const char *note, const char *remedy);

/* Adds to a reader's @error the option that gets past it, if there is one. @for_symbols is the
 * game's own advice on a symbol that has no meaning. */
void mm_cli_add_remedy (GError *error, const char *for_symbols);

G_END_DECLS
