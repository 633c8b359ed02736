/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The options and messages of the commands that read a board, a position or a replay. */

#pragma once

#include "mm-mines-format.h"

/* The options --name, --mine-symbol, --covered-symbol, --mines and --as-written. */
extern const GOptionEntry mm_cli_mines_input_options[];

/* Returns what those options say, or NULL if one has a bad value. Call it once. */
const MmMinesReadOptions *mm_cli_mines_get_read_options (GError **error);

/* Tells whether --name was given. */
gboolean mm_cli_mines_has_name (void);

/* Reads the board, position or replay in the file @argument as the options say, and reports on
 * standard error what was guessed and which other boards the file holds. The error names the file.
 */
MmMinesDocument *mm_cli_read_mines (const char *argument, GError **error);

/* Reports on standard error what was guessed or left out in reading @document. */
void mm_cli_mines_report (const char *argument, const MmMinesDocument *document);

/* Fails, naming the option to use, if @document is a position without a mine count. */
gboolean mm_cli_mines_check_count (const MmMinesDocument *document, GError **error);

/* Adds to an error of reading the options that would remedy it, if there are any. */
void mm_cli_mines_add_remedy (GError **error);
