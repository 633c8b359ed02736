/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides whether a table of symbols is a board or a position, and what each symbol means. */

#pragma once

#include "mm-mines-symbols.h"

/* Gives the symbols of a table their meaning, and fills in @document as a board or as a position,
 * with what was guessed. Its `likelihood` is raised even after a failure. */
gboolean mm_mines_interpret (MmMinesSymbols *symbols, MmMinesDocument *document, GError **error);

/* As mm_mines_interpret(), for a table that is a position. */
gboolean
mm_mines_interpret_position (MmMinesSymbols *symbols, MmMinesDocument *document, GError **error);

/* Tells whether every number has enough covered cells around it, if the table is a position, and
 * no zero has any. It overwrites the roles in @symbols. */
gboolean mm_mines_could_be_position (MmMinesSymbols *symbols);
