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

/* Records that the current statement changes @variable at @place. Outside Python, the statements in
 * the block of a table, such as main(), are its top level. */
void mm_table_uses_mark_changed (MmProgramParser *parser, MmVariable *variable, const char *place);

/* Tells whether @token opens a comprehension that copies a table row by row, and if so moves to the
 * "in" before the table. */
gboolean mm_token_match_copying_comprehension (MmToken *token);

G_END_DECLS
