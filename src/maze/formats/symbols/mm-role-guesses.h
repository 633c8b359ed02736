/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The steps that give a role to the symbols that neither the user nor a legend has explained. */

#pragma once

#include "mm-symbol-roles.h"

/* Picks the wall and the floor from the border and the counts. */
void mm_guess_wall_and_floor (MmSymbolRoles *roles);

/* Picks the start and the exit among the rare symbols. */
void mm_guess_markers (MmSymbolRoles *roles);

/* Once the markers are known, swaps the guessed wall and floor if the opposite reading is clearly
 * the better maze, and notes whether both are sensible. */
void mm_reconsider_wall (MmSymbolRoles *roles);

/* Tells whether a table of the classroom's digits clearly uses 0 for its walls, and notes whether
 * it might. */
gboolean mm_guess_zero_is_wall (MmSymbolRoles *roles);

/* Decides whether each symbol that is left is a trace, more floor or more wall, and says so in
 * @notes. A symbol whose meaning cannot be told keeps no role. */
void mm_guess_further_symbols (MmSymbolRoles *roles, char **notes);
