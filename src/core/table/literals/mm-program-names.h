/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tracks a program's variables: which are constants, and through which a table can be changed. */

#pragma once

#include "mm-program-lexer.h"
#include "mm-symbol-grid.h"

#define MM_MAX_PARAMETERS 8

/* A table, or something through which tables could be changed. */
typedef struct
{
  GSList *sources;        /* each MmAlias that it was made from */
  const char *changes[2]; /* the first change inside a block, and the first at the top level */
  MmSymbolGrid *grid;     /* if it is a table */
  gboolean has_indexes;   /* as in MmLiteral */
} MmAlias;

/* What a value shares with the tables. It is all zero if the value shares nothing. */
typedef struct
{
  MmAlias *alias;
  int levels;          /* how many indexes lead to a cell: 1 for a row, 2 for a table */
  int copied;          /* how many of those levels are new lists, which may change freely */
  guint block;         /* the block in which the table was written */
  gboolean is_array;   /* of NumPy, where a slice shares its cells */
  gboolean is_literal; /* the table is written in this very expression */
  MmAlias *table;      /* the table that the value is equal to, if that is known */
} MmValue;

typedef struct
{
  MmToken constant;        /* its value, if it was bound to a literal */
  const char *variable_at; /* where it turned out not to be a constant */
  gboolean is_used_as_constant;

  MmValue global;
  MmValue local;
  guint scope;        /* the function in which @local holds */
  guint global_scope; /* the function that declared it global */
  guint block;        /* the block of its last binding */
  gboolean is_attribute;
  MmAlias *ever; /* every table that it names outside functions, earlier or later */

  MmValue result;    /* of the function that has this name */
  MmAlias *returned; /* the tables and rows that it returns as they are */
  MmAlias *parameters[MM_MAX_PARAMETERS];
} MmName;

typedef struct _MmNames MmNames;
struct _MmNames
{
  GHashTable *by_text;
  GPtrArray *aliases;
  MmNames *first_pass; /* which has seen every binding, or NULL */
  gboolean missed_constant;
  gboolean needs_second_pass; /* a name was bound after it had been used as a constant */
};

void mm_names_init (MmNames *self, MmNames *first_pass);
void mm_names_clear (MmNames *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmNames, mm_names_clear)

/* Returns the entry for the name @token, which is made if there is none. */
MmName *mm_names_get (MmNames *self, const MmToken *token);

/* Records that @token is bound to the literal @value, or to something else if that is NULL. */
void mm_names_count_binding (MmNames *self, const MmToken *token, const MmToken *value);

/* Replaces @token with its value if it names a constant. If it names a variable instead, returns
 * the place where that gets a value which only running would show. Returns NULL otherwise. */
const char *mm_names_resolve (MmNames *self, MmToken *token);

/* Returns *@alias, after making one that @self owns if it is NULL. */
MmAlias *mm_names_ensure_alias (MmNames *self, MmAlias **alias);

/* Returns a value that shares all that @a or @b does. */
MmValue mm_names_merge (MmNames *self, MmValue a, MmValue b);

/* Records that a change to @self, even an earlier one, changes @source, which may be NULL. */
void mm_alias_add_source (MmAlias *self, MmAlias *source);

/* Records a change at @place in every table that @self, which may be NULL, leads to. */
void mm_alias_mark_changed (MmAlias *self, const char *place, gboolean at_top_level);

/* These return an item of a list, a shallow copy of a list, and a new list that holds a value. */
MmValue mm_value_get_item (MmValue list);
MmValue mm_value_get_copy (MmValue list);
MmValue mm_value_get_list (MmValue item);
