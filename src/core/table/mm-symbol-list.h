/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-symbol-grid.h"

/* The symbols that a grid uses, the commonest first. */
typedef struct
{
  guint8 codes[MM_N_SYMBOL_CODES];
  int length;
} MmSymbolList;

MmSymbolList mm_symbol_list_for_grid (const MmSymbolGrid *grid);

/* Returns the symbols as text, in the same order. Free it with g_strfreev(). */
GStrv mm_symbol_list_dup_names (const MmSymbolList *self, const MmSymbolGrid *grid);
