/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives each symbol of a sheet a role. What the user imposes comes first, then the file's legend,
 * then the classroom's digits. Otherwise the wall is the symbol that fills the border, the floor is
 * the commonest of the rest, and the markers are the rare ones, told apart by their usual meanings.
 * A symbol left without a role is an error. Only counts and the border are looked at, except for
 * one flood where a usual floor symbol fills the border. */

#include "config.h"

#include "mm-maze-meaning.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-maze-habits.h"
#include "mm-read-error.h"

#define MIN_PURITY 0.55
#define MAX_UNKNOWN_EXITS 12
#define NO_ROLE 0xff

typedef struct
{
  guint8 code;
  char *name;
  gsize count;
  gsize on_border;
  MmSymbolHabit habit;
  guint8 role; /* an MmBlock, or NO_ROLE */
} Symbol;

typedef struct
{
  MmMazeSheet *sheet;
  Symbol symbols[MM_SHEET_N_CODES]; /* those that occur */
  Symbol *end;
  gsize border;
  Symbol *floor;
} Cast;

static void
cast_init (Cast *self, MmMazeSheet *sheet)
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

        *self->end++ = (Symbol){ (guint8) code,
                                 name,
                                 sheet->symbols[code].count,
                                 on_border[code],
                                 mm_symbol_get_habit (name),
                                 NO_ROLE };
      }
}

static void
cast_clear (Cast *self)
{
  for (Symbol *symbol = self->symbols; symbol < self->end; symbol++)
    g_free (symbol->name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Cast, cast_clear)

static Symbol *
find_code (Cast *self, guint8 code)
{
  for (Symbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol->code == code)
      return symbol;

  return NULL;
}

static Symbol *
find_role (Cast *self, guint8 role)
{
  Symbol *best = NULL;

  for (Symbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol->role == role && (best == NULL || symbol->count > best->count))
      best = symbol;

  return best;
}

/* Gives @role to the symbol @code, unless it has one or another symbol has that role. */
static void
offer_role (Cast *self, guint8 code, MmBlock role)
{
  Symbol *symbol = find_code (self, code);

  if (symbol != NULL && symbol->role == NO_ROLE &&
      (role == MM_BLOCK_FREE || find_role (self, role) == NULL))
    symbol->role = role;
}

/* Gives @role to the symbol @name; failing that, to its other case or to each of its characters. */
static gboolean
impose_role (Cast *self, const char *name, MmBlock role)
{
  gboolean found = FALSE;

  for (int pass = 0; pass < 3 && !found; pass++)
    for (Symbol *symbol = self->symbols; symbol < self->end; symbol++)
      if (symbol->role == NO_ROLE && (pass == 0   ? g_str_equal (name, symbol->name)
                                      : pass == 1 ? g_ascii_strcasecmp (name, symbol->name) == 0
                                                  : strstr (name, symbol->name) != NULL))
        {
          symbol->role = role;
          found = TRUE;
        }

  return found;
}

static gboolean
impose_roles (Cast *self, GError **error)
{
  const MmMazeSymbols *imposed = &self->sheet->source->imposed;
  const char *names[] = { [MM_BLOCK_WALL] = self->sheet->thin_walls ? NULL : imposed->wall,
                          [MM_BLOCK_START] = imposed->start,
                          [MM_BLOCK_EXIT] = imposed->exit };

  for (MmBlock role = MM_BLOCK_WALL; role <= MM_BLOCK_EXIT; role++)
    if (names[role] != NULL && names[role][0] != '\0' && !impose_role (self, names[role], role))
      {
        g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED,
                     _("The symbol “%s” is not in the maze, or has two meanings."), names[role]);
        return FALSE;
      }

  return TRUE;
}

/* Floods from the first cell of @from through every symbol but @wall, and counts each one met. */
static void
flood (const MmMazeSheet *sheet, guint8 from, guint8 wall, gsize met[MM_SHEET_N_CODES])
{
  g_autoptr (MmMazeGrid) open =
      mm_maze_grid_new_take (sheet->rows, sheet->columns, g_memdup2 (sheet->cells, sheet->size));
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint32 index = (guint32) ((guint8 *) memchr (open->blocks, from, sheet->size) - open->blocks);

  open->blocks[index] = wall;
  g_array_append_val (pending, index);

  while (pending->len > 0)
    {
      MmCell cell = mm_maze_grid_cell (open, g_array_index (pending, guint32, pending->len - 1));

      met[sheet->cells[mm_maze_grid_index (open, cell)]]++;
      g_array_set_size (pending, pending->len - 1);

      for (MmDirection direction = 0; direction < MM_N_DIRECTIONS; direction++)
        {
          MmCell next = mm_cell_step (cell, direction);

          index = (guint32) mm_maze_grid_index (open, next);
          if (mm_maze_grid_contains (open, next) && open->blocks[index] != wall)
            {
              open->blocks[index] = wall;
              g_array_append_val (pending, index);
            }
        }
    }
}

static gboolean
has_only_classroom_digits (Cast *self)
{
  for (Symbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol->code != MM_SHEET_BLANK && (symbol->code < '0' || symbol->code > '4'))
      return FALSE;

  return TRUE;
}

static gboolean
is_classroom (Cast *self)
{
  const MmSheetSymbol *symbols = self->sheet->symbols;

  return has_only_classroom_digits (self) && symbols['2'].count == 1 && symbols['3'].count > 0;
}

static MmSheetLegend
get_classroom_legend (Cast *self)
{
  const Symbol *one = find_code (self, '1');
  gsize met[MM_SHEET_N_CODES] = { 0 };

  if (!self->sheet->source->exact && one != NULL && one->on_border == 0 &&
      find_code (self, '0') != NULL)
    flood (self->sheet, '2', '0', met);

  if (met['1'] > 0 && met['3'] > 0)
    return (MmSheetLegend){ '0', '1', '4', '2', '3' };

  /* With no 1 at all, blanks are the floor between walls of 0. */
  if (one == NULL && find_code (self, MM_SHEET_BLANK) != NULL)
    return (MmSheetLegend){ '0', MM_SHEET_BLANK, '4', '2', '3' };

  return (MmSheetLegend){ '1', '0', '4', '2', '3' };
}

static void
follow_legend (Cast *self, MmSheetLegend legend)
{
  const MmMazeSymbols *imposed = &self->sheet->source->imposed;

  offer_role (self, legend.wall, MM_BLOCK_WALL);
  if (imposed->start == NULL)
    offer_role (self, legend.start, MM_BLOCK_START);
  if (imposed->exit == NULL)
    offer_role (self, legend.exit, MM_BLOCK_EXIT);

  /* Where the user gave one marker the other's role, they swap. */
  if (imposed->start != NULL && imposed->exit == NULL)
    offer_role (self, legend.start, MM_BLOCK_EXIT);
  if (imposed->start == NULL && imposed->exit != NULL)
    offer_role (self, legend.exit, MM_BLOCK_START);

  for (gsize i = 0; i < 5; i++)
    offer_role (self,
                (guint8[]){ legend.wall, legend.floor, legend.path, legend.start, legend.exit }[i],
                MM_BLOCK_FREE);

  self->floor = find_code (self, legend.floor);
}

/* Returns the commonest symbol without a role, other than @except, that may be the floor. */
static Symbol *
find_floor (Cast *self, const Symbol *except)
{
  Symbol *best = NULL;
  gsize best_weight = 0;

  for (Symbol *symbol = self->symbols; symbol < self->end; symbol++)
    {
      gsize weight = symbol->count * (symbol->habit.floor ? 4 : symbol->habit.rank == 0 ? 2 : 1);

      if (symbol->role == NO_ROLE && symbol != except && weight > MAX (best_weight, 1))
        {
          best = symbol;
          best_weight = weight;
        }
    }

  return best;
}

/* Tells whether @outer, though usually floor, encloses ways made of @inner. */
static gboolean
encloses (Cast *self, const Symbol *outer, const Symbol *inner)
{
  gsize met[MM_SHEET_N_CODES] = { 0 };

  if (inner->habit.solid || outer->on_border * 3 < self->border * 2)
    return FALSE;
  if (inner->on_border <= 2 && inner->count * 3 >= self->sheet->size)
    return TRUE;

  flood (self->sheet, inner->code, outer->code, met);
  return met[inner->code] * 2 > inner->count;
}

static Symbol *
find_wall (Cast *self)
{
  Symbol *outer = NULL;
  Symbol *inner;

  for (Symbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol->role == NO_ROLE && symbol->code != MM_SHEET_BLANK &&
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
      Symbol *other = find_floor (self, inner);

      return other != NULL && outer->on_border * 4 < self->border ? other : outer;
    }

  if (outer->habit.floor && !inner->habit.floor)
    return encloses (self, outer, inner) ? outer : inner;

  return outer;
}

static gboolean
is_other_case (const Symbol *a, const Symbol *b)
{
  return a != b && g_ascii_strcasecmp (a->name, b->name) == 0;
}

static void
guess_wall_and_floor (Cast *self)
{
  Symbol *wall = find_role (self, MM_BLOCK_WALL);
  gboolean guessed = wall == NULL && !self->sheet->thin_walls;

  if (guessed && (wall = find_wall (self)) != NULL)
    wall->role = MM_BLOCK_WALL;

  self->floor = self->sheet->thin_walls ? NULL : find_floor (self, NULL);
  if (self->floor != NULL)
    self->floor->role = MM_BLOCK_FREE;
  offer_role (self, MM_SHEET_BLANK, MM_BLOCK_FREE);

  for (Symbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (guessed && wall != NULL && symbol->role == NO_ROLE &&
        (is_other_case (symbol, wall) || (symbol->habit.stroke && wall->habit.stroke)))
      symbol->role = MM_BLOCK_WALL;
}

static int
get_rank (const Symbol *symbol)
{
  return symbol->habit.rank != 0 ? symbol->habit.rank : MM_RANK_UNKNOWN;
}

/* Returns how much @symbol looks like a marker; 0 if not at all. */
static int
rate_marker (const Symbol *symbol)
{
  if (symbol->role != NO_ROLE)
    return 0;
  if (symbol->habit.rank != 0)
    return 3;
  if (symbol->habit.trace)
    return symbol->count == 1 && symbol->code != '4' && symbol->code != '.' ? 1 : 0;

  return symbol->count <= MAX_UNKNOWN_EXITS ? 2 : 0;
}

static Symbol *
find_marker (Cast *self, const Symbol *except)
{
  Symbol *best = NULL;

  for (Symbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (rate_marker (symbol) > (best != NULL ? rate_marker (best) : 0) && symbol != except &&
        (except == NULL || !is_other_case (symbol, except)))
      best = symbol;

  return best;
}

static gboolean
starts_before (Cast *self, const Symbol *a, const Symbol *b)
{
  const MmSheetSymbol *written = self->sheet->symbols;

  if (get_rank (a) != get_rank (b))
    return get_rank (a) < get_rank (b);
  if (a->count != b->count)
    return a->count < b->count;

  return written[a->code].places[0] < written[b->code].places[0];
}

static void
make_marker (Cast *self, Symbol *marker, MmBlock role)
{
  for (Symbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol == marker || (symbol->role == NO_ROLE && is_other_case (symbol, marker)))
      symbol->role = role;
}

static void
guess_markers (Cast *self)
{
  const MmMazeSymbols *imposed = &self->sheet->source->imposed;
  Symbol *first = find_marker (self, NULL);
  Symbol *second = find_marker (self, first);

  if (first == NULL || (imposed->start != NULL && imposed->exit != NULL))
    return;

  if (second != NULL && starts_before (self, second, first))
    {
      Symbol *exit = first;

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

/* Short rows are padded only where blanks are the floor. */
static gboolean
check_rows (Cast *self, GError **error)
{
  gsize blanks = self->sheet->symbols[MM_SHEET_BLANK].count;

  if (self->floor == NULL ? !self->sheet->source->exact : self->floor->count <= 4 * blanks)
    return TRUE;

  return mm_maze_sheet_check_rows (self->sheet, error);
}

static gboolean
check_roles (Cast *self, gboolean has_legend, GError **error)
{
  MmMazeSource *source = self->sheet->source;
  gboolean all_imposed =
      source->imposed.wall != NULL && source->imposed.start != NULL && source->imposed.exit != NULL;
  const char *first_start = NULL;

  for (Symbol *symbol = self->symbols; symbol < self->end; symbol++)
    {
      const char *const *places = self->sheet->symbols[symbol->code].places;

      if (symbol->role == NO_ROLE &&
          (all_imposed || symbol->code == MM_SHEET_BLANK || (symbol->habit.trace && !has_legend)))
        symbol->role = MM_BLOCK_FREE;

      if (symbol->role == NO_ROLE)
        return mm_maze_source_fail (source, places[0], error,
                                    _("“%s” is not the wall, the floor, the start or an exit."),
                                       symbol->name);

      if (symbol->role != MM_BLOCK_START)
        continue;

      if (first_start != NULL || symbol->count > 1)
        return mm_maze_source_fail (
            source, first_start != NULL ? MAX (first_start, places[0]) : places[1], error,
            _("“%s” is a second start, and a maze has only one."), symbol->name);
      first_start = places[0];
    }

  return TRUE;
}

static gboolean
looks_like_a_maze (Cast *self)
{
  const MmMazeSheet *sheet = self->sheet;
  int side = MIN (sheet->rows, sheet->columns);

  if (side < 3)
    return side == 2 && has_only_classroom_digits (self);

  return mm_maze_sheet_get_purity (sheet) >= MIN_PURITY;
}

static char *
dup_role_name (Cast *self, MmBlock role)
{
  const Symbol *symbol = find_role (self, role);

  return symbol != NULL ? g_strdup (symbol->name) : NULL;
}

static MmMazeReading *
make_reading (Cast *self)
{
  MmMazeSheet *sheet = self->sheet;
  guint8 *blocks = g_steal_pointer (&sheet->cells);
  gsize size = sheet->size;
  guint8 roles[MM_SHEET_N_CODES] = { MM_BLOCK_FREE };
  g_autoptr (GStrvBuilder) alphabet = g_strv_builder_new ();
  MmMazeReading *reading;

  for (Symbol *symbol = self->symbols; symbol < self->end; symbol++)
    {
      roles[symbol->code] = symbol->role;
      if (!sheet->thin_walls || symbol->role != MM_BLOCK_WALL)
        g_strv_builder_add (alphabet, symbol->name);
    }

#pragma GCC unroll 8
  for (gsize i = 0; i < size; i++)
    blocks[i] = roles[blocks[i]];

  reading = mm_maze_reading_new (mm_maze_grid_new_take (sheet->rows, sheet->columns, blocks));
  reading->name = g_strdup (sheet->title);
  reading->thin_walls = sheet->thin_walls;
  reading->alphabet = g_strv_builder_end (alphabet);
  reading->symbols =
      (MmMazeSymbols){ dup_role_name (self, MM_BLOCK_WALL), dup_role_name (self, MM_BLOCK_START),
                       dup_role_name (self, MM_BLOCK_EXIT) };
  return reading;
}

/* Tells whether the reading departs from what anyone would assume. */
static gboolean
is_worth_telling (const MmMazeReading *reading)
{
  const MmMazeSymbols *used = &reading->symbols;

  return (!reading->thin_walls && g_strcmp0 (used->wall, "1") != 0) ||
         (used->start != NULL && !g_str_equal (used->start, "2")) ||
         (used->exit != NULL && !g_str_equal (used->exit, "3"));
}

double
mm_maze_sheet_get_purity (const MmMazeSheet *self)
{
  gsize first = 0;
  gsize second = 0;
  gsize total = 0;

  for (int code = 1; code < MM_SHEET_N_CODES; code++)
    {
      gsize count = self->symbols[code].count;

      total += count;
      second = MAX (second, MIN (first, count));
      first = MAX (first, count);
    }

  return (double) (first + second) / (double) MAX (total, 1);
}

MmMazeReading *
mm_maze_sheet_interpret (MmMazeSheet *self, GError **error)
{
  gboolean exact = self->source->exact;
  gboolean has_legend = self->legend.start != 0 || exact;
  g_auto (Cast) cast = { 0 };
  MmMazeReading *reading;

  cast_init (&cast, self);
  if (self->size == 0 || !(has_legend || is_classroom (&cast) || looks_like_a_maze (&cast)))
    {
      mm_maze_source_reject (self->source, error);
      return NULL;
    }

  if (!impose_roles (&cast, error))
    return NULL;

  if (self->legend.start != 0)
    follow_legend (&cast, self->legend);
  else if (exact || is_classroom (&cast))
    follow_legend (&cast, get_classroom_legend (&cast));
  else
    {
      offer_role (&cast, self->legend.wall, MM_BLOCK_WALL);
      guess_wall_and_floor (&cast);
      guess_markers (&cast);
    }

  if (!check_rows (&cast, error) || !check_roles (&cast, has_legend, error))
    return NULL;

  reading = make_reading (&cast);
  reading->symbols_guessed = !has_legend && is_worth_telling (reading);
  if (!exact && reading->symbols.start == NULL && reading->symbols.exit == NULL)
    mm_maze_reading_guess_ends (reading);

  return reading;
}
