/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-parsed-maze.h"
#include "mm-symbol-conventions.h"
#include "mm-symbol-grid.h"

#define MM_NO_ROLE 0xff
#define MM_NO_INDEX G_MAXSIZE

typedef struct
{
  guint8 code;
  char *name;
  gsize count;
  gsize on_border;
  MmSymbolConventions conventions;
  guint8 role; /* an MmBlock, or MM_NO_ROLE */
} MmSymbol;

/* The symbols of a finished table, and the roles that they have been given so far. */
typedef struct
{
  MmSymbolGrid *table;
  const MmMazeSymbols *imposed;        /* by the user */
  MmSymbol symbols[MM_N_SYMBOL_CODES]; /* those that occur */
  MmSymbol *end;
  gsize border; /* in cells */
  MmSymbol *floor;
  gboolean floor_could_be_wall; /* the opposite reading is sensible too */
  gboolean has_further_symbols; /* some were guessed to be more wall or more floor */
} MmSymbolRoles;

/* What can be reached from a cell. */
typedef struct
{
  gsize counts[MM_N_SYMBOL_CODES]; /* of cells, by symbol */
  gboolean joined;                 /* an exit or the target is among them */
} MmSymbolReach;

/* @self must be zeroed. */
void mm_symbol_roles_init (MmSymbolRoles *self, MmSymbolGrid *table, const MmMazeSymbols *imposed);
void mm_symbol_roles_clear (MmSymbolRoles *self);

/* Returns the symbol @code, or NULL if it does not occur. */
MmSymbol *mm_symbol_roles_find_code (MmSymbolRoles *self, guint8 code);

/* Returns the commonest symbol that has @role, or NULL. */
MmSymbol *mm_symbol_roles_find_role (MmSymbolRoles *self, guint8 role);

/* Gives @role to the symbol @code, unless it has one or another symbol has that role. */
void mm_symbol_roles_offer (MmSymbolRoles *self, guint8 code, MmBlock role);

/* Returns the index of the first cell of @symbol, or MM_NO_INDEX if @symbol is NULL. */
gsize mm_symbol_roles_locate (const MmSymbolRoles *self, const MmSymbol *symbol);

/* Floods from the cell at index @from through the symbols that are not @closed. @target is the
 * index of a cell that counts as an exit, or MM_NO_INDEX. */
MmSymbolReach mm_symbol_roles_flood (const MmSymbolRoles *self,
                                     gsize from,
                                     gsize target,
                                     const gboolean closed[MM_N_SYMBOL_CODES]);

/* Tells whether @symbol fills the border, but for the markers and a few gaps. */
gboolean mm_symbol_roles_fills_border (const MmSymbolRoles *self, const MmSymbol *symbol);

/* Writes the MmBlock of each cell to @blocks, which may be the table's own cells. A symbol without
 * a role is floor. */
void mm_symbol_roles_apply (const MmSymbolRoles *self, const guint8 *cells, guint8 *blocks);

/* Tells whether two symbols differ only in their letter case. */
gboolean mm_symbol_is_other_case (const MmSymbol *a, const MmSymbol *b);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmSymbolRoles, mm_symbol_roles_clear)
