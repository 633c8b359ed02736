/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells the wall from the floor. A symbol that fills the border is the wall, and the commonest
 * other one is the floor. Where the border is open, the usual meanings decide, unless only the
 * opposite reading gives corridors that join the ends. Such doubtful tables cost two floods. */

#include "mm-role-guesses.h"

#define MIN_CLEAR_SIDE 5

/* Returns the commonest symbol without a role, other than @except, that may be the floor. */
static MmSymbol *
find_floor (MmSymbolRoles *roles, const MmSymbol *except)
{
  MmSymbol *best = NULL;
  gsize best_weight = 0;

  for (MmSymbol *symbol = roles->symbols; symbol < roles->end; symbol++)
    {
      const MmSymbolConventions *usual = &symbol->conventions;
      gsize weight = symbol->count * (usual->floor ? 4 : usual->rank == 0 ? 2 : 1);

      if (symbol->role == MM_NO_ROLE && symbol != except && weight > MAX (best_weight, 1))
        {
          best = symbol;
          best_weight = weight;
        }
    }

  return best;
}

static MmSymbol *
find_wall (MmSymbolRoles *roles)
{
  MmSymbol *outer = NULL;
  MmSymbol *inner;

  for (MmSymbol *symbol = roles->symbols; symbol < roles->end; symbol++)
    if (symbol->role == MM_NO_ROLE && symbol->code != MM_SYMBOL_BLANK &&
        (outer == NULL || symbol->on_border > outer->on_border ||
         (symbol->on_border == outer->on_border && symbol->count > outer->count)))
      outer = symbol;

  if (outer == NULL)
    return NULL;

  inner = find_floor (roles, outer);
  if (inner == NULL)
    return outer->conventions.floor ? NULL : outer;

  /* In a margin of blanks, the border may hold nothing but a marker. */
  if (inner->code == MM_SYMBOL_BLANK)
    {
      MmSymbol *other = find_floor (roles, inner);

      return other != NULL && outer->on_border * 4 < roles->border ? other : outer;
    }

  return outer->conventions.floor && !inner->conventions.floor ? inner : outer;
}

/* How good a maze the table is with one symbol as its wall and another as its floor. */
typedef struct
{
  gboolean joined; /* a path leads from the start to an exit, or from corner to corner */
  double reached;  /* the share of the floor that can be reached from the start */
} Reading;

static Reading
try_reading (MmSymbolRoles *roles,
             const MmSymbol *wall,
             const MmSymbol *floor,
             const MmSymbol *start)
{
  const MmSymbolGrid *table = roles->table;
  gboolean closed[MM_N_SYMBOL_CODES] = { FALSE };
  gboolean has_corners = start == NULL && table->cells[0] == floor->code;
  MmSymbolReach reach;

  closed[wall->code] = TRUE;
  reach =
      mm_symbol_roles_flood (roles, mm_symbol_roles_locate (roles, start != NULL ? start : floor),
                             has_corners ? table->size - 1 : MM_NO_INDEX, closed);

  return (Reading){ reach.joined, (double) reach.counts[floor->code] / (double) floor->count };
}

/* Tells whether @floor, though it is usually floor, is a wall all round corridors of @wall. The
 * other reading is a maze in a margin, or a field with a few obstacles. */
static gboolean
encloses_corridors (MmSymbolRoles *roles,
                    const MmSymbol *wall,
                    const MmSymbol *floor,
                    const MmSymbol *start)
{
  gsize markers_on_border = roles->border - floor->on_border - wall->on_border;
  Reading opposite = try_reading (roles, floor, wall, start);
  gboolean has_openings = wall->on_border + markers_on_border > 0;

  if (has_openings && wall->count * 3 >= roles->table->size)
    return TRUE;

  return opposite.reached >= 0.9 && (start == NULL || opposite.joined) &&
         (start != NULL || has_openings || wall->count * 4 >= roles->table->size);
}

static gboolean
is_opposite_better (MmSymbolRoles *roles,
                    const MmSymbol *wall,
                    const MmSymbol *floor,
                    const MmSymbol *start)
{
  Reading usual = try_reading (roles, wall, floor, start);
  Reading opposite = try_reading (roles, floor, wall, start);
  gboolean floor_lines_border = floor->on_border * 3 >= roles->border * 2;

  if (wall->on_border + 2 >= roles->border && usual.reached == 1)
    {
      roles->floor_could_be_wall = FALSE;
      return FALSE;
    }

  /* Without markers, exercises that use 1 for the way start in the first corner. They are
   * known by a way to the last corner, or by floor that is in one piece only if it is the 1s. */
  if (start == NULL && opposite.joined)
    return TRUE;
  if (start == NULL && roles->table->cells[0] == wall->code &&
      wall->on_border * 4 < roles->border * 3 && usual.reached * 4 < 1 && opposite.reached * 3 >= 2)
    return TRUE;

  if (opposite.reached < 0.9 || (start != NULL && !opposite.joined))
    return FALSE;
  if (start != NULL && !usual.joined && usual.reached * 3 < 1 &&
      MIN (roles->table->rows, roles->table->columns) >= MIN_CLEAR_SIDE)
    return TRUE;

  return floor_lines_border && !usual.joined && usual.reached < 0.9;
}

void
mm_guess_wall_and_floor (MmSymbolRoles *roles)
{
  MmSymbol *wall = mm_symbol_roles_find_role (roles, MM_BLOCK_WALL);
  gboolean guessed = wall == NULL && !roles->table->thin_walls;

  if (guessed && (wall = find_wall (roles)) != NULL)
    wall->role = MM_BLOCK_WALL;

  roles->floor = roles->table->thin_walls ? NULL : find_floor (roles, NULL);
  if (roles->floor != NULL)
    roles->floor->role = MM_BLOCK_FREE;
  mm_symbol_roles_offer (roles, MM_SYMBOL_BLANK, MM_BLOCK_FREE);

  for (MmSymbol *symbol = roles->symbols; symbol < roles->end; symbol++)
    if (guessed && wall != NULL && symbol->role == MM_NO_ROLE &&
        (mm_symbol_is_other_case (symbol, wall) ||
         (symbol->conventions.stroke && wall->conventions.stroke)))
      symbol->role = MM_BLOCK_WALL;
}

void
mm_reconsider_wall (MmSymbolRoles *roles)
{
  MmSymbol *wall = mm_symbol_roles_find_role (roles, MM_BLOCK_WALL);
  MmSymbol *start = mm_symbol_roles_find_role (roles, MM_BLOCK_START);
  MmSymbol *floor = roles->floor;
  gboolean swap;

  if (wall == NULL || floor == NULL || floor->code == MM_SYMBOL_BLANK || wall->conventions.solid ||
      mm_symbol_roles_fills_border (roles, wall))
    return;

  /* A dot or a dash is floor unless it is plainly the outer wall; a digit or a letter may be
   * either. */
  roles->floor_could_be_wall = g_ascii_isalnum (floor->name[0]);
  if (mm_symbol_roles_fills_border (roles, floor) ||
      (floor->on_border + 2 >= roles->border && wall->on_border == 2))
    swap = encloses_corridors (roles, wall, floor, start);
  else
    swap = roles->floor_could_be_wall && is_opposite_better (roles, wall, floor, start);

  if (swap)
    {
      wall->role = MM_BLOCK_FREE;
      floor->role = MM_BLOCK_WALL;
      roles->floor = wall;
      roles->floor_could_be_wall = TRUE;
    }
}

gboolean
mm_guess_zero_is_wall (MmSymbolRoles *roles)
{
  const MmSymbol *zero = mm_symbol_roles_find_code (roles, '0');
  const MmSymbol *one = mm_symbol_roles_find_code (roles, '1');
  const MmSymbol *start = mm_symbol_roles_find_code (roles, '2');
  gboolean closed[MM_N_SYMBOL_CODES] = { ['0'] = TRUE };
  MmSymbolReach reach;

  if (zero == NULL || one == NULL || start == NULL || one->on_border > 2)
    return FALSE;

  roles->floor_could_be_wall = TRUE;
  if (MIN (roles->table->rows, roles->table->columns) < MIN_CLEAR_SIDE)
    return FALSE;

  /* A straight wall from the start to the exit is no corridor. */
  reach = mm_symbol_roles_flood (roles, mm_symbol_roles_locate (roles, start), MM_NO_INDEX, closed);
  return reach.counts['3'] > 0 && reach.counts['1'] * 10 >= one->count * 9 &&
         one->count * 5 >= roles->table->size;
}
