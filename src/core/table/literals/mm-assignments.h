/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-program-parser.h"

G_BEGIN_DECLS

/* The current token is the "=" of an assignment or the "in" of a loop. */
void mm_assignments_take_targets (MmProgramParser *parser);

/* The current token ends a statement. */
void mm_assignments_end_statement (MmProgramParser *parser);

/* The current statement defines a function, whose block has just begun. Returns its variable. */
MmVariable *mm_assignments_define_function (MmProgramParser *parser);

G_END_DECLS
