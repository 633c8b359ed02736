/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The wall is the symbol that fills the border, the floor is the commonest of the rest, and the
 * markers are the rare ones, told apart by their usual meanings. Only counts and the border are
 * looked at, except for one flood where a usual floor symbol fills the border. */

#include "mm-maze-cast.h"

#define MAX_UNKNOWN_EXITS 12

/* Returns the commonest symbol without a role, other than @except, that may be the floor. */
static MmSymbol *
find_floor (MmCast *self, const MmSymbol *except)
{
  MmSymbol *best = NULL;
  gsize best_weight = 0;

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    {
      gsize weight = symbol->count * (symbol->habit.floor ? 4 : symbol->habit.rank == 0 ? 2 : 1);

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
encloses (MmCast *self, const MmSymbol *outer, const MmSymbol *inner)
{
  gsize met[MM_SHEET_N_CODES] = { 0 };

  if (inner->habit.solid || outer->on_border * 3 < self->border * 2)
    return FALSE;
  if (inner->on_border <= 2 && inner->count * 3 >= self->sheet->size)
    return TRUE;

  mm_maze_sheet_flood (self->sheet, inner->code, outer->code, met);
  return met[inner->code] * 2 > inner->count;
}

static MmSymbol *
find_wall (MmCast *self)
{
  MmSymbol *outer = NULL;
  MmSymbol *inner;

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol->role == MM_NO_ROLE && symbol->code != MM_SHEET_BLANK &&
        (outer == NULL || symbol->on_border > outer->on_border ||
         (symbol->on_border == outer->on_border && symbol->count > outer->count)))
      outer = symbol;

  if (outer == NULL)
    return NULL;

  inner = find_floor (self, outer);
  if (inner == NULL)
    return outer->habit.floor ? NULL : outer;

  /* In a margin of blanks, the border may hold nothing but a marker. */
  if (inner->code == MM_SHEET_BLANK)
    {
      MmSymbol *other = find_floor (self, inner);

      return other != NULL && outer->on_border * 4 < self->border ? other : outer;
    }

  if (outer->habit.floor && !inner->habit.floor)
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
  return symbol->habit.rank != 0 ? symbol->habit.rank : MM_RANK_UNKNOWN;
}

/* Returns how much @symbol looks like a marker; 0 if not at all. */
static int
rate_marker (const MmSymbol *symbol)
{
  if (symbol->role != MM_NO_ROLE)
    return 0;
  if (symbol->habit.rank != 0)
    return 3;
  if (symbol->habit.trace)
    return symbol->count == 1 && symbol->code != '4' && symbol->code != '.' ? 1 : 0;

  return symbol->count <= MAX_UNKNOWN_EXITS ? 2 : 0;
}

static MmSymbol *
find_marker (MmCast *self, const MmSymbol *except)
{
  MmSymbol *best = NULL;

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (rate_marker (symbol) > (best != NULL ? rate_marker (best) : 0) && symbol != except &&
        (except == NULL || !is_other_case (symbol, except)))
      best = symbol;

  return best;
}

static gboolean
starts_before (MmCast *self, const MmSymbol *a, const MmSymbol *b)
{
  const MmSheetSymbol *written = self->sheet->symbols;

  if (get_rank (a) != get_rank (b))
    return get_rank (a) < get_rank (b);
  if (a->count != b->count)
    return a->count < b->count;

  return written[a->code].places[0] < written[b->code].places[0];
}

static void
make_marker (MmCast *self, MmSymbol *marker, MmBlock role)
{
  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol == marker || (symbol->role == MM_NO_ROLE && is_other_case (symbol, marker)))
      symbol->role = role;
}

void
mm_cast_init (MmCast *self, MmMazeSheet *sheet)
{
  gsize on_border[MM_SHEET_N_CODES] = { 0 };

  self->sheet = sheet;
  self->end = self->symbols;

  for (int row = 0; row < sheet->rows; row++)
    {
      const guint8 *cells = sheet->cells + (gsize) row * (gsize) sheet->columns;
      int step = row == 0 || row == sheet->rows - 1 ? 1 : MAX (sheet->columns - 1, 1);

      for (int column = 0; column < sheet->columns; column += step, self->border++)
        on_border[cells[column]]++;
    }

  for (int code = 1; code < MM_SHEET_N_CODES; code++)
    if (sheet->symbols[code].count > 0)
      {
        char *name = mm_maze_sheet_dup_name (sheet, (guint8) code);

        *self->end++ = (MmSymbol){ (guint8) code,
                                   name,
                                   sheet->symbols[code].count,
                                   on_border[code],
                                   mm_symbol_get_habit (name),
                                   MM_NO_ROLE };
      }
}

void
mm_cast_clear (MmCast *self)
{
  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    g_free (symbol->name);
}

MmSymbol *
mm_cast_find_code (MmCast *self, guint8 code)
{
  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol->code == code)
      return symbol;

  return NULL;
}

MmSymbol *
mm_cast_find_role (MmCast *self, guint8 role)
{
  MmSymbol *best = NULL;

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol->role == role && (best == NULL || symbol->count > best->count))
      best = symbol;

  return best;
}

void
mm_cast_offer_role (MmCast *self, guint8 code, MmBlock role)
{
  MmSymbol *symbol = mm_cast_find_code (self, code);

  if (symbol != NULL && symbol->role == MM_NO_ROLE &&
      (role == MM_BLOCK_FREE || mm_cast_find_role (self, role) == NULL))
    symbol->role = role;
}

void
mm_cast_guess_wall_and_floor (MmCast *self)
{
  MmSymbol *wall = mm_cast_find_role (self, MM_BLOCK_WALL);
  gboolean guessed = wall == NULL && !self->sheet->thin_walls;

  if (guessed && (wall = find_wall (self)) != NULL)
    wall->role = MM_BLOCK_WALL;

  self->floor = self->sheet->thin_walls ? NULL : find_floor (self, NULL);
  if (self->floor != NULL)
    self->floor->role = MM_BLOCK_FREE;
  mm_cast_offer_role (self, MM_SHEET_BLANK, MM_BLOCK_FREE);

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (guessed && wall != NULL && symbol->role == MM_NO_ROLE &&
        (is_other_case (symbol, wall) || (symbol->habit.stroke && wall->habit.stroke)))
      symbol->role = MM_BLOCK_WALL;
}

void
mm_cast_guess_markers (MmCast *self)
{
  const MmMazeSymbols *imposed = &self->sheet->source->imposed;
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
  else if (first->habit.rank != 0)
    make_marker (self, first, first->habit.rank < MM_RANK_UNKNOWN ? MM_BLOCK_START : MM_BLOCK_EXIT);
}
