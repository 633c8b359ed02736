/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-mines-format.h"
#include "mm-symbol-list.h"

/* What people usually mean by a symbol. */
typedef enum
{
  MM_SYMBOL_KIND_EMPTY,   /* a safe cell, an open zero or a covered cell, such as "." */
  MM_SYMBOL_KIND_UNKNOWN, /* there is no convention */
  MM_SYMBOL_KIND_NUMBER,  /* 1 to 8 */
  MM_SYMBOL_KIND_FILLED,  /* a mine or a covered cell, such as "#" */
  MM_SYMBOL_KIND_MINE,
  MM_SYMBOL_KIND_FLAG,
  MM_SYMBOL_KIND_COVERED,
  MM_N_SYMBOL_KINDS,
} MmSymbolKind;

/* What a symbol is taken for, besides the numbers 0 to 8. */
enum
{
  MM_ROLE_COVERED = MM_POSITION_COVERED,
  MM_ROLE_MINE = MM_POSITION_MINE, /* a flag, in a position */
  MM_ROLE_SAFE,                    /* a cell of a board whose number is not written */
};

/* The symbols of one table, and the roles that they are being given. */
typedef struct
{
  MmSymbolGrid *grid;
  MmSymbolList list;
  guint8 kinds[MM_N_SYMBOL_CODES];
  guint8 roles[MM_N_SYMBOL_CODES];
  gsize n_cells[MM_N_SYMBOL_KINDS]; /* of each kind */
  int mine_count;                   /* as stated, or MM_MINES_UNKNOWN_COUNT */

  /* The symbols that the user named, or 0. */
  guint8 given_mine;
  guint8 given_covered;
} MmMinesSymbols;

/* Sorts the symbols of @grid into kinds, as @options and the conventions say. Fails if @options
 * name a symbol that @grid lacks; @self can still be used then. */
gboolean mm_mines_symbols_init (MmMinesSymbols *self,
                                MmSymbolGrid *grid,
                                const MmMinesReadOptions *options,
                                GError **error);

static inline gsize
mm_mines_symbols_count (const MmMinesSymbols *self, guint8 code)
{
  return self->grid->symbols[code].count;
}

/* Gives each digit its number as its role, each mine and flag MM_ROLE_MINE, and the rest @role. */
void mm_mines_symbols_reset_roles (MmMinesSymbols *self, guint8 role);

/* Returns the number of cells whose symbols have @role. */
gsize mm_mines_symbols_count_role (const MmMinesSymbols *self, guint8 role);

/* Returns the commonest symbol that has @role, or 0. */
guint8 mm_mines_symbols_find_role (const MmMinesSymbols *self, guint8 role);

/* Returns the number of cells around (@x, @y) that are mines or are covered. */
int mm_mines_symbols_count_around (const MmMinesSymbols *self, int x, int y);

/* Returns the symbols that have @role in quotes and with commas between them, or NULL if there is
 * none. A digit that stands for itself is left out. Free it with g_free(). */
char *mm_mines_symbols_list_role (const MmMinesSymbols *self, guint8 role);

/* Returns the symbol @code in quotes, or a word for the blank. Free it with g_free(). */
char *mm_mines_symbols_quote (const MmMinesSymbols *self, guint8 code);

/* Fails with MM_READ_ERROR_SYMBOL, naming the symbol @code and its first place. */
gboolean mm_mines_symbols_fail_stray (const MmMinesSymbols *self, guint8 code, GError **error);
