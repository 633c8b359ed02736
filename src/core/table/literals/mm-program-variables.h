/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-program-lexer.h"
#include "mm-symbol-grid.h"

G_BEGIN_DECLS

/* How a value is related to the tables, as a set of bits. The low half has bit N if N indexes lead
 * from the value to a row, and the high half has the same for a table. So a shallow copy of a table
 * is 2, since it is not the table but holds its rows. */
typedef guint32 MmReach;

#define MM_REACH_ROW ((MmReach) 1)
#define MM_REACH_ITSELF (MM_REACH_ROW | 1 << 16) /* to change the value is to change a table */
#define MM_REACH_TABLE ((MmReach) 1 << 16 | 2)

/* Returns the reach of an item of a list that has @reach. */
static inline MmReach
mm_reach_of_item (MmReach reach)
{
  return (reach & ~MM_REACH_ITSELF) >> 1;
}

/* Returns the reach of a list that holds a value with @reach. */
static inline MmReach
mm_reach_of_list (MmReach reach)
{
  return (reach << 1) & ~MM_REACH_ITSELF;
}

/* A table, or a value through which tables could be changed. */
typedef struct
{
  MmReach reach;
  MmSymbolGrid *grid;    /* if it is the table itself, under its own name */
  GSList *sources;       /* the MmVariable of each value that it was made from */
  GPtrArray *parameters; /* the MmVariable of each parameter, if it is a function */
  guint block;           /* the number of the block in which its table was written */
  gboolean has_indexes;  /* as in MmLiteral */
  gboolean is_array;     /* of NumPy, where a slice shares its cells and a copy does not */
  gboolean is_local;     /* its table was written in a function or a class */
  gboolean is_global;    /* a function has declared it so */
  const char *skipped_change;
  const char *computed_change;
} MmVariable;

typedef struct
{
  GPtrArray *all;
  GHashTable *by_name;
  GArray *hidden; /* the variables that local ones have replaced */
} MmVariables;

void mm_variables_init (MmVariables *self);
void mm_variables_clear (MmVariables *self);

/* Returns a new variable without a name, which @self owns. */
MmVariable *mm_variables_add (MmVariables *self);

/* Makes @name stand for @variable, which may be NULL. If @is_local, mm_variables_leave_scope()
 * brings back the variable that had the name before. */
void
mm_variables_bind (MmVariables *self, const MmToken *name, MmVariable *variable, gboolean is_local);

/* Ends the scope that began when `hidden` had the length @start. */
void mm_variables_leave_scope (MmVariables *self, guint start);

/* Records that a change to @self may change @source, to which it is related by @reach. */
void mm_variable_add_source (MmVariable *self, MmVariable *source, MmReach reach);

/* Records a change at @place in every table that @self may share cells with. */
void mm_variable_mark_changed (MmVariable *self, const char *place, gboolean at_top_level);

G_END_DECLS
