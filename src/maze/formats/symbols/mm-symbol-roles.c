/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The wall is the symbol that fills the border, the floor is the commonest of the rest, and the
 * markers are the rare ones, told apart by their usual meanings. Only counts and the border are
 * looked at, except for one flood where a usual floor symbol fills the border. */

#include "mm-symbol-roles.h"

#define MAX_UNKNOWN_EXITS 12

/* Returns the commonest symbol without a role, other than @except, that may be the floor. */
static MmSymbol *
find_floor (MmSymbolRoles *self, const MmSymbol *except)
{
  MmSymbol *best = NULL;
  gsize best_weight = 0;

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    {
      gsize weight = symbol->count * (symbol->conventions.floor       ? 4
                                      : symbol->conventions.rank == 0 ? 2
                                                                      : 1);

      if (symbol->role == MM_NO_ROLE && symbol != except && weight > MAX (best_weight, 1))
        {
          best = symbol;
          best_weight = weight;
        }
    }

  return best;
}

/* Tells whether @outer, though usually floor, encloses ways made of @inner. */
static gboolean
encloses (MmSymbolRoles *self, const MmSymbol *outer, const MmSymbol *inner)
{
  gsize met[MM_N_SYMBOL_CODES] = { 0 };

  if (inner->conventions.solid || outer->on_border * 3 < self->border * 2)
    return FALSE;
  if (inner->on_border <= 2 && inner->count * 3 >= self->table->size)
    return TRUE;

  mm_symbol_roles_flood (self->table, inner->code, outer->code, met);
  return met[inner->code] * 2 > inner->count;
}

static MmSymbol *
find_wall (MmSymbolRoles *self)
{
  MmSymbol *outer = NULL;
  MmSymbol *inner;

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol->role == MM_NO_ROLE && symbol->code != MM_SYMBOL_BLANK &&
        (outer == NULL || symbol->on_border > outer->on_border ||
         (symbol->on_border == outer->on_border && symbol->count > outer->count)))
      outer = symbol;

  if (outer == NULL)
    return NULL;

  inner = find_floor (self, outer);
  if (inner == NULL)
    return outer->conventions.floor ? NULL : outer;

  /* In a margin of blanks, the border may hold nothing but a marker. */
  if (inner->code == MM_SYMBOL_BLANK)
    {
      MmSymbol *other = find_floor (self, inner);

      return other != NULL && outer->on_border * 4 < self->border ? other : outer;
    }

  if (outer->conventions.floor && !inner->conventions.floor)
    return encloses (self, outer, inner) ? outer : inner;

  return outer;
}

static gboolean
is_other_case (const MmSymbol *a, const MmSymbol *b)
{
  return a != b && g_ascii_strcasecmp (a->name, b->name) == 0;
}

static int
get_rank (const MmSymbol *symbol)
{
  return symbol->conventions.rank != 0 ? symbol->conventions.rank : MM_RANK_UNKNOWN;
}

/* Returns how much @symbol looks like a marker; 0 if not at all. */
static int
rate_marker (const MmSymbol *symbol)
{
  if (symbol->role != MM_NO_ROLE)
    return 0;
  if (symbol->conventions.rank != 0)
    return 3;
  if (symbol->conventions.trace)
    return symbol->count == 1 && symbol->code != '4' && symbol->code != '.' ? 1 : 0;

  return symbol->count <= MAX_UNKNOWN_EXITS ? 2 : 0;
}

static MmSymbol *
find_marker (MmSymbolRoles *self, const MmSymbol *except)
{
  MmSymbol *best = NULL;

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (rate_marker (symbol) > (best != NULL ? rate_marker (best) : 0) && symbol != except &&
        (except == NULL || !is_other_case (symbol, except)))
      best = symbol;

  return best;
}

static gboolean
starts_before (MmSymbolRoles *self, const MmSymbol *a, const MmSymbol *b)
{
  const MmGridSymbol *written = self->table->symbols;

  if (get_rank (a) != get_rank (b))
    return get_rank (a) < get_rank (b);
  if (a->count != b->count)
    return a->count < b->count;

  return written[a->code].places[0] < written[b->code].places[0];
}

static void
make_marker (MmSymbolRoles *self, MmSymbol *marker, MmBlock role)
{
  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol == marker || (symbol->role == MM_NO_ROLE && is_other_case (symbol, marker)))
      symbol->role = role;
}

void
mm_symbol_roles_init (MmSymbolRoles *self, MmSymbolGrid *table)
{
  gsize on_border[MM_N_SYMBOL_CODES] = { 0 };

  self->table = table;
  self->end = self->symbols;

  for (int row = 0; row < table->rows; row++)
    {
      const guint8 *cells = table->cells + (gsize) row * (gsize) table->columns;
      int step = row == 0 || row == table->rows - 1 ? 1 : MAX (table->columns - 1, 1);

      for (int column = 0; column < table->columns; column += step, self->border++)
        on_border[cells[column]]++;
    }

  for (int code = 1; code < MM_N_SYMBOL_CODES; code++)
    if (table->symbols[code].count > 0)
      {
        char *name = mm_symbol_grid_dup_name (table, (guint8) code);

        *self->end++ = (MmSymbol){ (guint8) code,
                                   name,
                                   table->symbols[code].count,
                                   on_border[code],
                                   mm_symbol_get_conventions (name),
                                   MM_NO_ROLE };
      }
}

void
mm_symbol_roles_clear (MmSymbolRoles *self)
{
  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    g_free (symbol->name);
}

MmSymbol *
mm_symbol_roles_find_code (MmSymbolRoles *self, guint8 code)
{
  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol->code == code)
      return symbol;

  return NULL;
}

MmSymbol *
mm_symbol_roles_find_role (MmSymbolRoles *self, guint8 role)
{
  MmSymbol *best = NULL;

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol->role == role && (best == NULL || symbol->count > best->count))
      best = symbol;

  return best;
}

void
mm_symbol_roles_offer_role (MmSymbolRoles *self, guint8 code, MmBlock role)
{
  MmSymbol *symbol = mm_symbol_roles_find_code (self, code);

  if (symbol != NULL && symbol->role == MM_NO_ROLE &&
      (role == MM_BLOCK_FREE || mm_symbol_roles_find_role (self, role) == NULL))
    symbol->role = role;
}

void
mm_symbol_roles_guess_wall_and_floor (MmSymbolRoles *self)
{
  MmSymbol *wall = mm_symbol_roles_find_role (self, MM_BLOCK_WALL);
  gboolean guessed = wall == NULL && !self->table->thin_walls;

  if (guessed && (wall = find_wall (self)) != NULL)
    wall->role = MM_BLOCK_WALL;

  self->floor = self->table->thin_walls ? NULL : find_floor (self, NULL);
  if (self->floor != NULL)
    self->floor->role = MM_BLOCK_FREE;
  mm_symbol_roles_offer_role (self, MM_SYMBOL_BLANK, MM_BLOCK_FREE);

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (guessed && wall != NULL && symbol->role == MM_NO_ROLE &&
        (is_other_case (symbol, wall) || (symbol->conventions.stroke && wall->conventions.stroke)))
      symbol->role = MM_BLOCK_WALL;
}

void
mm_symbol_roles_guess_markers (MmSymbolRoles *self)
{
  const MmMazeSymbols *imposed = self->imposed;
  MmSymbol *first = find_marker (self, NULL);
  MmSymbol *second = find_marker (self, first);

  if (first == NULL || (imposed->start != NULL && imposed->exit != NULL))
    return;

  if (second != NULL && starts_before (self, second, first))
    {
      MmSymbol *exit = first;

      first = second;
      second = exit;
    }

  if (imposed->start != NULL)
    make_marker (self, second != NULL ? second : first, MM_BLOCK_EXIT);
  else if (imposed->exit != NULL)
    make_marker (self, first, MM_BLOCK_START);
  else if (second != NULL)
    {
      make_marker (self, first, MM_BLOCK_START);
      make_marker (self, second, MM_BLOCK_EXIT);
    }
  else if (first->conventions.rank != 0)
    make_marker (self, first,
                 first->conventions.rank < MM_RANK_UNKNOWN ? MM_BLOCK_START : MM_BLOCK_EXIT);
}

void
mm_symbol_roles_flood (const MmSymbolGrid *table,
                       guint8 from,
                       guint8 wall,
                       gsize met[MM_N_SYMBOL_CODES])
{
  g_autoptr (MmMazeGrid) open =
      mm_maze_grid_new_take (table->rows, table->columns, g_memdup2 (table->cells, table->size));
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint32 index = (guint32) ((guint8 *) memchr (open->blocks, from, table->size) - open->blocks);

  open->blocks[index] = wall;
  g_array_append_val (pending, index);

  while (pending->len > 0)
    {
      MmMazeCell cell =
          mm_maze_grid_cell (open, g_array_index (pending, guint32, pending->len - 1));

      met[table->cells[mm_maze_grid_index (open, cell)]]++;
      g_array_set_size (pending, pending->len - 1);

      for (MmDirection direction = 0; direction < MM_N_DIRECTIONS; direction++)
        {
          MmMazeCell next = mm_maze_cell_step (cell, direction);

          index = (guint32) mm_maze_grid_index (open, next);
          if (mm_maze_grid_contains (open, next) && open->blocks[index] != wall)
            {
              open->blocks[index] = wall;
              g_array_append_val (pending, index);
            }
        }
    }
}
