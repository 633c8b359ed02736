/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The markers are the rare symbols, and their usual meanings say which one is the start. */

#include "mm-role-guesses.h"

#define MAX_UNKNOWN_EXITS 12

static int
get_rank (const MmSymbol *symbol)
{
  return symbol->conventions.rank != 0 ? symbol->conventions.rank : MM_RANK_UNKNOWN;
}

/* Returns how much @symbol looks like a marker; 0 if not at all. */
static int
rate_marker (const MmSymbol *symbol)
{
  if (symbol->role != MM_NO_ROLE || (symbol->conventions.item && symbol->count > 1))
    return 0;
  if (symbol->conventions.rank != 0)
    return strchr ("SsEe", symbol->code) != NULL ? 4 : 3;
  if (symbol->conventions.trace)
    return symbol->count == 1 && symbol->code != '4' ? 1 : 0;

  return symbol->count <= MAX_UNKNOWN_EXITS ? 2 : 0;
}

static MmSymbol *
find_marker (MmSymbolRoles *roles, const MmSymbol *except)
{
  MmSymbol *best = NULL;

  for (MmSymbol *symbol = roles->symbols; symbol < roles->end; symbol++)
    if (rate_marker (symbol) > (best != NULL ? rate_marker (best) : 0) && symbol != except &&
        (except == NULL || !mm_symbol_is_other_case (symbol, except)))
      best = symbol;

  return best;
}

static gboolean
starts_before (MmSymbolRoles *roles, const MmSymbol *a, const MmSymbol *b)
{
  const MmGridSymbol *written = roles->table->symbols;

  if (get_rank (a) != get_rank (b))
    return get_rank (a) < get_rank (b);
  if (a->count != b->count)
    return a->count < b->count;

  return written[a->code].places[0] < written[b->code].places[0];
}

static void
make_marker (MmSymbolRoles *roles, MmSymbol *marker, MmBlock role)
{
  for (MmSymbol *symbol = roles->symbols; symbol < roles->end; symbol++)
    if (symbol == marker ||
        (symbol->role == MM_NO_ROLE && mm_symbol_is_other_case (symbol, marker)))
      symbol->role = role;
}

void
mm_guess_markers (MmSymbolRoles *roles)
{
  const MmMazeSymbols *imposed = roles->imposed;
  MmSymbol *first = find_marker (roles, NULL);
  MmSymbol *second = find_marker (roles, first);

  if (first == NULL || (imposed->start != NULL && imposed->exit != NULL))
    return;

  if (second != NULL && starts_before (roles, second, first))
    {
      MmSymbol *exit = first;

      first = second;
      second = exit;
    }

  if (imposed->start != NULL)
    make_marker (roles, second != NULL ? second : first, MM_BLOCK_EXIT);
  else if (imposed->exit != NULL)
    make_marker (roles, first, MM_BLOCK_START);
  else if (second != NULL)
    {
      make_marker (roles, first, MM_BLOCK_START);
      make_marker (roles, second, MM_BLOCK_EXIT);
    }
  else if (first->conventions.rank != 0)
    make_marker (roles, first,
                 first->conventions.rank < MM_RANK_UNKNOWN ? MM_BLOCK_START : MM_BLOCK_EXIT);
}
