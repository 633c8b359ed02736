/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-program-parser.h"

G_BEGIN_DECLS

/* The parser calls these functions as it meets each part of a statement. They set the
 * `computed_change` and `skipped_change` of the tables that the statement may change. */

/* The current token is a name. */
void mm_table_uses_read_name (MmProgramParser *parser);

/* The current token ends @literal, which is the last of the parser's tables and follows @before. */
void mm_table_uses_read_literal (MmProgramParser *parser,
                                 const MmLiteral *literal,
                                 const MmToken *before);

/* The current token closes @bracket, which is not a block's. */
void mm_table_uses_close_bracket (MmProgramParser *parser, const MmBracket *bracket);

/* The current token is the "=" of an assignment or the "in" of a loop. */
void mm_table_uses_take_targets (MmProgramParser *parser);

/* The current token ends a statement. */
void mm_table_uses_end_statement (MmProgramParser *parser);

/* The current statement defines a function, whose block has just begun. Returns its variable. */
MmVariable *mm_table_uses_define_function (MmProgramParser *parser);

G_END_DECLS
