/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives a role to the symbols that are left once the wall, the floor and the markers are known. A
 * symbol is a trace only if it joins the start to an exit. Otherwise its usual meaning decides, or
 * the fact that no path exists without it. */

#include <glib/gi18n.h>

#include "mm-role-guesses.h"
#include "mm-text.h"

typedef struct
{
  gsize start;
  gsize exit; /* MM_NO_INDEX if the exits are marked */
} Ends;

/* Without markers, the ends are those that will be guessed if every further symbol is floor. */
static Ends
find_ends (MmSymbolRoles *roles)
{
  const MmSymbolGrid *table = roles->table;
  const MmSymbol *start = mm_symbol_roles_find_role (roles, MM_BLOCK_START);
  g_autoptr (MmParsedMaze) maze = NULL;
  MmMazeCell cells[2];

  if (start != NULL || mm_symbol_roles_find_role (roles, MM_BLOCK_EXIT) != NULL)
    return (Ends){ mm_symbol_roles_locate (roles, start), MM_NO_INDEX };

  maze = mm_parsed_maze_new (mm_maze_grid_new (table->rows, table->columns, MM_BLOCK_FREE));
  mm_symbol_roles_apply (roles, table->cells, maze->grid->blocks);
  mm_parsed_maze_guess_ends (maze);
  if (!mm_maze_grid_find (maze->grid, MM_BLOCK_START, &cells[0]) ||
      !mm_maze_grid_find (maze->grid, MM_BLOCK_EXIT, &cells[1]))
    return (Ends){ MM_NO_INDEX, MM_NO_INDEX };

  return (Ends){ mm_maze_grid_index (maze->grid, cells[0]),
                 mm_maze_grid_index (maze->grid, cells[1]) };
}

/* Floods from the start through the floor if @with_floor, and through the further symbols but
 * @without. */
static MmSymbolReach
flood (MmSymbolRoles *roles, Ends ends, gboolean with_floor, const MmSymbol *without)
{
  gboolean closed[MM_N_SYMBOL_CODES] = { [MM_SYMBOL_BLANK] = !with_floor };

  if (ends.start == MM_NO_INDEX)
    return (MmSymbolReach){ .joined = FALSE };

  for (const MmSymbol *symbol = roles->symbols; symbol < roles->end; symbol++)
    closed[symbol->code] = symbol->role == MM_BLOCK_WALL || symbol == without ||
                           (symbol->role == MM_BLOCK_FREE && !with_floor);

  return mm_symbol_roles_flood (roles, ends.start, ends.exit, closed);
}

/* Tells whether two cells of @symbol touch, as the cells of a wall do. */
static gboolean
forms_lines (const MmSymbolGrid *table, const MmSymbol *symbol)
{
  gsize columns = (gsize) table->columns;

  for (gsize i = 0; i < table->size; i++)
    if (table->cells[i] == symbol->code &&
        ((i % columns > 0 && table->cells[i - 1] == symbol->code) ||
         (i >= columns && table->cells[i - columns] == symbol->code)))
      return TRUE;

  return FALSE;
}

/* Tells whether @symbol is never between two rooms of a drawing, where it might be a wall. */
static gboolean
stays_in_rooms (const MmSymbolGrid *table, const MmSymbol *symbol)
{
  for (int row = 0; row < table->rows; row++)
    for (int column = 0; column < table->columns; column++)
      if ((row & column) % 2 == 0 && mm_symbol_grid_get (table, row, column) == symbol->code)
        return FALSE;

  return TRUE;
}

static guint8
guess_role (MmSymbolRoles *roles, Ends ends, const MmSymbol *symbol)
{
  const MmSymbolConventions *usual = &symbol->conventions;
  gboolean is_needed;

  if (roles->imposed->wall != NULL)
    return MM_BLOCK_FREE;
  if (roles->table->thin_walls)
    return usual->trace || stays_in_rooms (roles->table, symbol) ? MM_BLOCK_FREE : MM_NO_ROLE;
  if (usual->solid)
    return MM_BLOCK_WALL;
  if (symbol->count < 2 && !usual->item && !(usual->trace && !usual->obstacle))
    return MM_NO_ROLE;

  /* Rows of “o” or “=” may be walls as well as floor, which rows of dots or arrows are not. */
  if (usual->item || usual->mark ||
      ((usual->floor || usual->trace) && !usual->obstacle && !usual->stroke &&
       !forms_lines (roles->table, symbol)))
    return MM_BLOCK_FREE;

  is_needed = !flood (roles, ends, TRUE, symbol).joined && flood (roles, ends, TRUE, NULL).joined;
  if (usual->obstacle && forms_lines (roles->table, symbol))
    return is_needed ? MM_NO_ROLE : MM_BLOCK_WALL;

  return is_needed ? MM_BLOCK_FREE : MM_NO_ROLE;
}

static void
add_note (char **notes, const MmSymbol *symbol, gboolean is_trace)
{
  if (is_trace)
    mm_text_append (notes, _("“%s” was read as the trace of a path."), symbol->name);
  else if (symbol->role == MM_BLOCK_WALL)
    mm_text_append (notes, _("“%s” was read as a wall too."), symbol->name);
  else
    mm_text_append (notes, _("“%s” was read as floor."), symbol->name);
}

void
mm_guess_further_symbols (MmSymbolRoles *roles, char **notes)
{
  guint8 guesses[MM_N_SYMBOL_CODES];
  MmSymbolReach trace;
  Ends ends;

  if (mm_symbol_roles_find_role (roles, MM_NO_ROLE) == NULL)
    return;

  /* Each guess is made before any is applied, so that their order does not matter. */
  ends = find_ends (roles);
  trace = flood (roles, ends, FALSE, NULL);
  for (const MmSymbol *symbol = roles->symbols; symbol < roles->end; symbol++)
    {
      gboolean is_trace = trace.joined && symbol->conventions.trace &&
                          trace.counts[symbol->code] * 2 > symbol->count;

      trace.counts[symbol->code] = is_trace;
      guesses[symbol->code] = symbol->role != MM_NO_ROLE ? symbol->role
                              : is_trace                 ? MM_BLOCK_FREE
                                                         : guess_role (roles, ends, symbol);

      /* The reading will be refused at this symbol, so the floods for the others are spared. */
      if (guesses[symbol->code] == MM_NO_ROLE)
        {
          for (MmSymbol *earlier = roles->symbols; earlier < symbol; earlier++)
            earlier->role = guesses[earlier->code];
          return;
        }
    }

  for (MmSymbol *symbol = roles->symbols; symbol < roles->end; symbol++)
    if (symbol->role == MM_NO_ROLE)
      {
        symbol->role = guesses[symbol->code];
        roles->has_further_symbols |= trace.counts[symbol->code] == 0 && !roles->table->thin_walls;
        add_note (notes, symbol, trace.counts[symbol->code] != 0);
      }
}
