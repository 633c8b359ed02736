/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-hint.h"
#include "mm-position.h"

/* These put a hint's cells into words, by column and row from 1, so that it can be followed without
 * seeing the board. Free each result with g_free(). */

/* Returns the conclusion, as in "Column 3, row 2 is safe". It has no full stop. */
char *mm_hint_describe_answer (const MmHint *self);

/* Returns the pattern's name, as in "1-2-1" or "1-2-1, reduced". */
char *mm_hint_describe_pattern (const MmHint *self);

/* Returns the explanation, after the name of the pattern if there is one. */
char *mm_hint_describe_reason (const MmHint *self);

/* Returns a sentence on where the numbers are, or NULL if there is none. */
char *mm_hint_describe_numbers (const MmHint *self, const MmPosition *position);

/* Returns sentences on where the shared cells and the other mines are, or NULL if there are none.
 */
char *mm_hint_describe_places (const MmHint *self);
