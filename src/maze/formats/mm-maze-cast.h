/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-maze-habits.h"
#include "mm-maze-sheet.h"

G_BEGIN_DECLS

#define MM_NO_ROLE 0xff

typedef struct
{
  guint8 code;
  char *name;
  gsize count;
  gsize on_border;
  MmSymbolHabit habit;
  guint8 role; /* an MmBlock, or MM_NO_ROLE */
} MmSymbol;

/* The symbols of a finished sheet, and the roles that they have been given so far. */
typedef struct
{
  MmMazeSheet *sheet;
  MmSymbol symbols[MM_SHEET_N_CODES]; /* those that occur */
  MmSymbol *end;
  gsize border; /* in cells */
  MmSymbol *floor;
} MmCast;

/* @self must be zeroed. */
void mm_cast_init (MmCast *self, MmMazeSheet *sheet);
void mm_cast_clear (MmCast *self);

/* Returns the symbol @code, or NULL if it does not occur. */
MmSymbol *mm_cast_find_code (MmCast *self, guint8 code);

/* Returns the commonest symbol that has @role, or NULL. */
MmSymbol *mm_cast_find_role (MmCast *self, guint8 role);

/* Gives @role to the symbol @code, unless it has one or another symbol has that role. */
void mm_cast_offer_role (MmCast *self, guint8 code, MmBlock role);

/* These two, in this order, guess the roles that nothing has settled. */
void mm_cast_guess_wall_and_floor (MmCast *self);
void mm_cast_guess_markers (MmCast *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MmCast, mm_cast_clear)

G_END_DECLS
