/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives each symbol of a sheet a role. What the user imposes comes first, then the file's legend,
 * then the classroom's digits, and only then a guess. A symbol left without a role is an error. */

#include "config.h"

#include "mm-maze-meaning.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-maze-cast.h"
#include "mm-read-error.h"

#define MIN_PURITY 0.55

/* Gives @role to the symbol @name; failing that, to its other case or to each of its characters. */
static gboolean
impose_role (MmCast *self, const char *name, MmBlock role)
{
  gboolean found = FALSE;

  for (int pass = 0; pass < 3 && !found; pass++)
    for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
      if (symbol->role == MM_NO_ROLE && (pass == 0   ? g_str_equal (name, symbol->name)
                                         : pass == 1 ? g_ascii_strcasecmp (name, symbol->name) == 0
                                                     : strstr (name, symbol->name) != NULL))
        {
          symbol->role = role;
          found = TRUE;
        }

  return found;
}

static gboolean
impose_roles (MmCast *self, GError **error)
{
  const MmMazeSymbols *imposed = &self->sheet->source->imposed;
  const char *names[] = { [MM_BLOCK_WALL] = self->sheet->thin_walls ? NULL : imposed->wall,
                          [MM_BLOCK_START] = imposed->start,
                          [MM_BLOCK_EXIT] = imposed->exit };

  for (MmBlock role = MM_BLOCK_WALL; role <= MM_BLOCK_EXIT; role++)
    if (names[role] != NULL && names[role][0] != '\0' && !impose_role (self, names[role], role))
      {
        g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED,
                     _ ("The symbol “%s” is not in the maze, or has two meanings."), names[role]);
        return FALSE;
      }

  return TRUE;
}

static gboolean
has_only_classroom_digits (MmCast *self)
{
  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol->code != MM_SHEET_BLANK && (symbol->code < '0' || symbol->code > '4'))
      return FALSE;

  return TRUE;
}

static gboolean
is_classroom (MmCast *self)
{
  const MmSheetSymbol *symbols = self->sheet->symbols;

  return has_only_classroom_digits (self) && symbols['2'].count == 1 && symbols['3'].count > 0;
}

static MmSheetLegend
get_classroom_legend (MmCast *self)
{
  const MmSymbol *one = mm_cast_find_code (self, '1');
  gsize met[MM_SHEET_N_CODES] = { 0 };

  if (!self->sheet->source->exact && one != NULL && one->on_border == 0 &&
      mm_cast_find_code (self, '0') != NULL)
    mm_maze_sheet_flood (self->sheet, '2', '0', met);

  if (met['1'] > 0 && met['3'] > 0)
    return (MmSheetLegend){ '0', '1', '4', '2', '3' };

  /* With no 1 at all, blanks are the floor between walls of 0. */
  if (one == NULL && mm_cast_find_code (self, MM_SHEET_BLANK) != NULL)
    return (MmSheetLegend){ '0', MM_SHEET_BLANK, '4', '2', '3' };

  return (MmSheetLegend){ '1', '0', '4', '2', '3' };
}

static void
follow_legend (MmCast *self, MmSheetLegend legend)
{
  const MmMazeSymbols *imposed = &self->sheet->source->imposed;

  mm_cast_offer_role (self, legend.wall, MM_BLOCK_WALL);
  if (imposed->start == NULL)
    mm_cast_offer_role (self, legend.start, MM_BLOCK_START);
  if (imposed->exit == NULL)
    mm_cast_offer_role (self, legend.exit, MM_BLOCK_EXIT);

  /* Where the user gave one marker the other's role, they swap. */
  if (imposed->start != NULL && imposed->exit == NULL)
    mm_cast_offer_role (self, legend.start, MM_BLOCK_EXIT);
  if (imposed->start == NULL && imposed->exit != NULL)
    mm_cast_offer_role (self, legend.exit, MM_BLOCK_START);

  for (gsize i = 0; i < 5; i++)
    mm_cast_offer_role (
        self, (guint8[]){ legend.wall, legend.floor, legend.path, legend.start, legend.exit }[i],
        MM_BLOCK_FREE);

  self->floor = mm_cast_find_code (self, legend.floor);
}

/* Short rows are padded only where blanks are the floor. */
static gboolean
check_rows (MmCast *self, GError **error)
{
  gsize blanks = self->sheet->symbols[MM_SHEET_BLANK].count;

  if (self->floor == NULL ? !self->sheet->source->exact : self->floor->count <= 4 * blanks)
    return TRUE;

  return mm_maze_sheet_check_rows (self->sheet, error);
}

static gboolean
check_roles (MmCast *self, gboolean has_legend, GError **error)
{
  MmMazeSource *source = self->sheet->source;
  gboolean all_imposed =
      source->imposed.wall != NULL && source->imposed.start != NULL && source->imposed.exit != NULL;
  const char *first_start = NULL;

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    {
      const char *const *places = self->sheet->symbols[symbol->code].places;

      if (symbol->role == MM_NO_ROLE &&
          (all_imposed || symbol->code == MM_SHEET_BLANK || (symbol->habit.trace && !has_legend)))
        symbol->role = MM_BLOCK_FREE;

      if (symbol->role == MM_NO_ROLE)
        return mm_maze_source_fail (source, places[0], error,
                                    _ ("“%s” is not the wall, the floor, the start or an exit."),
                                    symbol->name);

      if (symbol->role != MM_BLOCK_START)
        continue;

      if (first_start != NULL || symbol->count > 1)
        return mm_maze_source_fail (
            source, first_start != NULL ? MAX (first_start, places[0]) : places[1], error,
            _ ("“%s” is a second start, and a maze has only one."), symbol->name);
      first_start = places[0];
    }

  return TRUE;
}

static gboolean
looks_like_a_maze (MmCast *self)
{
  const MmMazeSheet *sheet = self->sheet;
  int side = MIN (sheet->rows, sheet->columns);

  if (side < 3)
    return side == 2 && has_only_classroom_digits (self);

  return mm_maze_sheet_get_purity (sheet) >= MIN_PURITY;
}

static char *
dup_role_name (MmCast *self, MmBlock role)
{
  const MmSymbol *symbol = mm_cast_find_role (self, role);

  return symbol != NULL ? g_strdup (symbol->name) : NULL;
}

static MmMazeReading *
make_reading (MmCast *self)
{
  MmMazeSheet *sheet = self->sheet;
  guint8 *blocks = g_steal_pointer (&sheet->cells);
  gsize size = sheet->size;
  guint8 roles[MM_SHEET_N_CODES] = { MM_BLOCK_FREE };
  g_autoptr (GStrvBuilder) alphabet = g_strv_builder_new ();
  MmMazeReading *reading;

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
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
  g_auto (MmCast) cast = { 0 };
  MmMazeReading *reading;

  if (self->size > 0)
    mm_cast_init (&cast, self);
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
      mm_cast_offer_role (&cast, self->legend.wall, MM_BLOCK_WALL);
      mm_cast_guess_wall_and_floor (&cast);
      mm_cast_guess_markers (&cast);
    }

  if (!check_rows (&cast, error) || !check_roles (&cast, has_legend, error))
    return NULL;

  reading = make_reading (&cast);
  reading->symbols_guessed = !has_legend && is_worth_telling (reading);
  if (!exact && reading->symbols.start == NULL && reading->symbols.exit == NULL)
    mm_maze_reading_guess_ends (reading);

  return reading;
}
