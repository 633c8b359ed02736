/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-literal-table.h"
#include "mm-program-variables.h"

G_BEGIN_DECLS

/* The state of the pass over a program. mm-literal-reader.c follows its blocks, statements and
 * brackets, mm-table-uses.c finds what they do to the tables, and mm-assignments.c follows which
 * names stand for tables. */

typedef enum
{
  MM_BRACKET_BLOCK, /* the braces around statements */
  MM_BRACKET_CALL,
  MM_BRACKET_INDEX,
  MM_BRACKET_LIST, /* also a tuple, a dictionary, or brackets that only group */
} MmBracketKind;

typedef struct
{
  MmBracketKind kind;
  MmToken opening;
  MmToken callee;
  MmToken before;     /* the token before the bracket, or before its callee */
  MmToken path_start; /* the "a" of a callee "a.b.c" */
  gboolean is_comprehension;
  gboolean is_damaged_table;
  guint commas;
  guint first_table; /* the index of the first table inside it */
  guint first_value; /* the index of the first of the statement's values inside it */
} MmBracket;

typedef struct
{
  guint number; /* 0 for the top level, and for blocks that count as such */
  gsize indent;
  guint scope_start;
  gboolean is_scope;    /* the names bound in it are its own */
  MmToken class_name;   /* of the class that it is in */
  MmVariable *function; /* the function that it is in, or NULL */
} MmBlock;

/* A name with the indexes and attributes that follow it, or a literal table. */
typedef struct
{
  MmToken name;
  MmVariable *variable; /* NULL if it has nothing to do with a table */
  int steps;            /* the number of indexes and attributes */
  MmReach reach;
  MmReach owner; /* the reach before the last step */
  gboolean is_literal;
} MmReference;

typedef struct
{
  MmToken first;
  MmToken name; /* the variable or the key that is being given a value */
  gboolean assigns;
  gboolean in_annotation;
  gboolean is_conditional; /* a loop or a condition governs it without a block */
  gboolean is_loop;        /* its targets are the items of its values */
  gboolean unpacks;        /* there is a comma between its targets */
  gboolean has_comma;
  gboolean reads_target;     /* its first target is among its values */
  gboolean keeps_table;      /* it binds a table to an equal copy of itself */
  const char *mutating_call; /* the first call of a method that changes its object */
} MmStatement;

typedef struct
{
  MmProgram program;
  MmVariables variables;
  GPtrArray *tables;

  MmToken token;
  MmToken previous;
  MmToken path_start;  /* the first name of the latest "a.b.c" */
  MmToken before_path; /* the token before that */

  MmBracket brackets[MM_PROGRAM_MAX_DEPTH + 1];
  int depth;
  MmBlock blocks[MM_PROGRAM_MAX_DEPTH + 2];
  int block_depth;

  MmStatement statement;
  GArray *targets; /* each MmReference before the statement's last "=" */
  GArray *values;  /* each MmReference since */
} MmProgramParser;

static inline const MmBlock *
mm_program_parser_get_block (const MmProgramParser *self)
{
  return &self->blocks[self->block_depth];
}

/* Returns the innermost bracket of the current statement, or NULL. */
static inline MmBracket *
mm_program_parser_get_bracket (MmProgramParser *self)
{
  return self->depth > 0 && self->brackets[self->depth - 1].kind != MM_BRACKET_BLOCK
             ? &self->brackets[self->depth - 1]
             : NULL;
}

G_END_DECLS
