/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-parsed-maze.h"
#include "mm-symbol-conventions.h"
#include "mm-symbol-grid.h"

G_BEGIN_DECLS

#define MM_NO_ROLE 0xff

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
  MmSymbol symbols[MM_N_SYMBOL_CODES]; /* those that occur */
  MmSymbol *end;
  gsize border; /* in cells */
  MmSymbol *floor;
  const MmMazeSymbols *imposed;
  gboolean exact;
} MmSymbolRoles;

/* @self must be zeroed. */
void mm_symbol_roles_init (MmSymbolRoles *self, MmSymbolGrid *table);
void mm_symbol_roles_clear (MmSymbolRoles *self);

/* Returns the symbol @code, or NULL if it does not occur. */
MmSymbol *mm_symbol_roles_find_code (MmSymbolRoles *self, guint8 code);

/* Returns the commonest symbol that has @role, or NULL. */
MmSymbol *mm_symbol_roles_find_role (MmSymbolRoles *self, guint8 role);

/* Gives @role to the symbol @code, unless it has one or another symbol has that role. */
void mm_symbol_roles_offer_role (MmSymbolRoles *self, guint8 code, MmBlock role);

/* These two, in this order, guess the roles that nothing has settled. */
void mm_symbol_roles_guess_wall_and_floor (MmSymbolRoles *self);
void mm_symbol_roles_guess_markers (MmSymbolRoles *self);

void mm_symbol_roles_flood (const MmSymbolGrid *table,
                            guint8 from,
                            guint8 wall,
                            gsize met[MM_N_SYMBOL_CODES]);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmSymbolRoles, mm_symbol_roles_clear)

G_END_DECLS
