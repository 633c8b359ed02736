/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-literal-table.h"

/* A recursive descent over a program. Any text is accepted, and no value is ever computed. */

/* A name or a bracket, with the indexes, attributes and calls that follow it. */
typedef struct
{
  MmToken name; /* the variable, or the last attribute */
  int indexes;  /* how many follow @name */
  gboolean is_attribute;
  gboolean is_declared; /* it follows a type, as in "int maze[3][3]" */
  MmValue value;
  MmValue owner; /* the value before the last step */
} MmOperand;

typedef struct
{
  MmToken first;
  MmToken name;      /* the variable or the key that is being given a value */
  guint targets;     /* the index in the parser's `targets` of its first one */
  int depth;         /* the number of its brackets that are open */
  int commas;        /* in the last list that was read */
  gboolean collects; /* an operand here is a target if an "=" follows */
  gboolean is_loop;
  gboolean assigns;
} MmStatement;

typedef struct
{
  guint block;      /* 0 for the top level, and for blocks that count as such */
  guint scope;      /* the block of the outermost function, or 0 */
  MmName *function; /* the innermost function */
  MmName *class;
  int depth; /* the number of blocks that are open */
} MmContext;

typedef struct
{
  MmProgram program;
  MmToken token;
  MmToken previous;
  MmStatement statement;
  MmContext context;
  GArray *targets; /* of MmOperand */
  GPtrArray *tables;
  MmValue all_tables;
  GError *error;

  gboolean is_program;       /* a table was found that could not be part of a title or a drawing */
  gboolean is_drawing;       /* a limit was passed before any sign of a program */
  gboolean follows_row;      /* the last statement was a list but not a table */
  const char *no_loop_until; /* no bracket before this is a comprehension */
  const char *damaged_until; /* the end of what was read of a damaged table */
  const char *block_end;     /* the last brace that closed a block */
  int depth;                 /* the number of brackets that are open */
  guint blocks;
  gsize bindings;
  gsize tokens;
  gsize cells;
} MmParser;

/* mm-literal-reader.c */

/* Moves to the next token. After an error or past a limit, that is the end of the text. */
void mm_parser_advance (MmParser *self);

/* Moves past the tokens of @pattern, as in mm_token_match(), if they come next. */
gboolean mm_parser_accept (MmParser *self, const char *pattern);

/* Reads the table that begins at the current token, if there is one. */
gboolean mm_parser_read_table (MmParser *self, MmValue *value);

/* mm-program-statements.c */

/* Reads statements to the end of their block. In Python, they have at least @indent. */
void mm_parser_read_block (MmParser *self, gsize indent);

/* Reads an assignment, the head of a loop or a plain expression, and returns its value. */
MmValue mm_parser_read_assignment (MmParser *self, gboolean is_loop);

/* Returns what the name of @operand stands for here. */
MmValue mm_parser_look_up (MmParser *self, const MmOperand *operand);

/* Records that the name of @operand stands for @value as well as for what it did before. */
void mm_parser_store (MmParser *self, const MmOperand *operand, MmValue value);

/* Records that the list @value is written to at @place. */
void mm_parser_write (MmParser *self, MmValue value, const char *place);

/* mm-program-expressions.c */

/* Reads up to a separator, an "=" or a closing bracket, which may be the current token. */
MmValue mm_parser_read_expression (MmParser *self);

/* mm-literal-edits.c */

/* If the current statement only gives literal values to cells of tables that were written in its
 * block, as "lab[1][0] = 2" does, reads it and changes those cells. */
gboolean mm_parser_read_edits (MmParser *self);
