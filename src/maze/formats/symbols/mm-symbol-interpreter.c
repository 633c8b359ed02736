/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives each symbol of a table a role. What the user imposes comes first, then the file's legend,
 * then the classroom's digits, and only then a guess. A symbol left without a role is an error. */

#include "config.h"

#include "mm-symbol-interpreter.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-read-error.h"
#include "mm-symbol-roles.h"

#define MIN_PURITY 0.55

/* Gives @role to the symbol @name; failing that, to its other case or to each of its characters. */
static gboolean
impose_role (MmSymbolRoles *self, const char *name, MmBlock role)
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
impose_roles (MmSymbolRoles *self, GError **error)
{
  const MmMazeSymbols *imposed = self->imposed;
  const char *names[] = { [MM_BLOCK_WALL] = self->table->thin_walls ? NULL : imposed->wall,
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
has_only_classroom_digits (MmSymbolRoles *self)
{
  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (symbol->code != MM_SYMBOL_BLANK && (symbol->code < '0' || symbol->code > '4'))
      return FALSE;

  return TRUE;
}

static gboolean
is_classroom (MmSymbolRoles *self)
{
  const MmGridSymbol *symbols = self->table->symbols;

  return has_only_classroom_digits (self) && symbols['2'].count == 1 && symbols['3'].count > 0;
}

static MmTableLegend
get_classroom_legend (MmSymbolRoles *self)
{
  const MmSymbol *one = mm_symbol_roles_find_code (self, '1');
  gsize met[MM_N_SYMBOL_CODES] = { 0 };

  if (!self->exact && one != NULL && one->on_border == 0 &&
      mm_symbol_roles_find_code (self, '0') != NULL)
    mm_symbol_roles_flood (self->table, '2', '0', met);

  if (met['1'] > 0 && met['3'] > 0)
    return (MmTableLegend){ '0', '1', '4', '2', '3' };

  /* With no 1 at all, blanks are the floor between walls of 0. */
  if (one == NULL && mm_symbol_roles_find_code (self, MM_SYMBOL_BLANK) != NULL)
    return (MmTableLegend){ '0', MM_SYMBOL_BLANK, '4', '2', '3' };

  return (MmTableLegend){ '1', '0', '4', '2', '3' };
}

static void
follow_legend (MmSymbolRoles *self, MmTableLegend legend)
{
  const MmMazeSymbols *imposed = self->imposed;

  mm_symbol_roles_offer_role (self, legend.wall, MM_BLOCK_WALL);
  if (imposed->start == NULL)
    mm_symbol_roles_offer_role (self, legend.start, MM_BLOCK_START);
  if (imposed->exit == NULL)
    mm_symbol_roles_offer_role (self, legend.exit, MM_BLOCK_EXIT);

  /* Where the user gave one marker the other's role, they swap. */
  if (imposed->start != NULL && imposed->exit == NULL)
    mm_symbol_roles_offer_role (self, legend.start, MM_BLOCK_EXIT);
  if (imposed->start == NULL && imposed->exit != NULL)
    mm_symbol_roles_offer_role (self, legend.exit, MM_BLOCK_START);

  for (gsize i = 0; i < 5; i++)
    mm_symbol_roles_offer_role (
        self, (guint8[]){ legend.wall, legend.floor, legend.path, legend.start, legend.exit }[i],
        MM_BLOCK_FREE);

  self->floor = mm_symbol_roles_find_code (self, legend.floor);
}

/* Short rows are padded only where blanks are the floor. */
static gboolean
check_rows (MmSymbolRoles *self, GError **error)
{
  gsize blanks = self->table->symbols[MM_SYMBOL_BLANK].count;

  if (self->floor == NULL ? !self->exact : self->floor->count <= 4 * blanks)
    return TRUE;

  return mm_symbol_grid_check_rows (self->table, error);
}

static gboolean
check_roles (MmSymbolRoles *self, gboolean has_legend, GError **error)
{
  MmTextSource *source = self->table->source;
  gboolean all_imposed =
      self->imposed->wall != NULL && self->imposed->start != NULL && self->imposed->exit != NULL;
  const char *first_start = NULL;

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    {
      const char *const *places = self->table->symbols[symbol->code].places;

      if (symbol->role == MM_NO_ROLE && (all_imposed || symbol->code == MM_SYMBOL_BLANK ||
                                         (symbol->conventions.trace && !has_legend)))
        symbol->role = MM_BLOCK_FREE;

      if (symbol->role == MM_NO_ROLE)
        return mm_text_source_fail (source, places[0], error,
                                    _ ("“%s” is not the wall, the floor, the start or an exit."),
                                    symbol->name);

      if (symbol->role != MM_BLOCK_START)
        continue;

      if (first_start != NULL || symbol->count > 1)
        return mm_text_source_fail (
            source, first_start != NULL ? MAX (first_start, places[0]) : places[1], error,
            _ ("“%s” is a second start, and a maze has only one."), symbol->name);
      first_start = places[0];
    }

  return TRUE;
}

static gboolean
looks_like_a_maze (MmSymbolRoles *self)
{
  const MmSymbolGrid *table = self->table;
  int side = MIN (table->rows, table->columns);

  if (side < 3)
    return side == 2 && has_only_classroom_digits (self);

  return mm_symbol_grid_get_purity (table) >= MIN_PURITY;
}

static char *
dup_role_name (MmSymbolRoles *self, MmBlock role)
{
  const MmSymbol *symbol = mm_symbol_roles_find_role (self, role);

  return symbol != NULL ? g_strdup (symbol->name) : NULL;
}

static MmParsedMaze *
make_reading (MmSymbolRoles *self)
{
  MmSymbolGrid *table = self->table;
  guint8 *blocks = g_steal_pointer (&table->cells);
  gsize size = table->size;
  guint8 role_of[MM_N_SYMBOL_CODES] = { MM_BLOCK_FREE };
  g_autoptr (GStrvBuilder) alphabet = g_strv_builder_new ();
  MmParsedMaze *reading;

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    {
      role_of[symbol->code] = symbol->role;
      if (!table->thin_walls || symbol->role != MM_BLOCK_WALL)
        g_strv_builder_add (alphabet, symbol->name);
    }

#pragma GCC unroll 8
  for (gsize i = 0; i < size; i++)
    blocks[i] = role_of[blocks[i]];

  reading = mm_parsed_maze_new (mm_maze_grid_new_take (table->rows, table->columns, blocks));
  reading->name = g_strdup (table->name);
  reading->left_out = mm_symbol_grid_describe_changes (table);
  reading->thin_walls = table->thin_walls;
  reading->alphabet = g_strv_builder_end (alphabet);
  reading->symbols =
      (MmMazeSymbols){ dup_role_name (self, MM_BLOCK_WALL), dup_role_name (self, MM_BLOCK_START),
                       dup_role_name (self, MM_BLOCK_EXIT) };
  return reading;
}

/* Tells whether the reading departs from what anyone would assume. */
static gboolean
is_worth_telling (const MmParsedMaze *reading)
{
  const MmMazeSymbols *used = &reading->symbols;

  return (!reading->thin_walls && g_strcmp0 (used->wall, "1") != 0) ||
         (used->start != NULL && !g_str_equal (used->start, "2")) ||
         (used->exit != NULL && !g_str_equal (used->exit, "3"));
}

double
mm_symbol_grid_get_purity (const MmSymbolGrid *self)
{
  gsize first = 0;
  gsize second = 0;
  gsize total = 0;

  for (int code = 1; code < MM_N_SYMBOL_CODES; code++)
    {
      gsize count = self->symbols[code].count;

      total += count;
      second = MAX (second, MIN (first, count));
      first = MAX (first, count);
    }

  return (double) (first + second) / (double) MAX (total, 1);
}

MmParsedMaze *
mm_symbol_grid_interpret (MmSymbolGrid *self,
                          const MmMazeSymbols *imposed,
                          gboolean exact,
                          GError **error)
{
  gboolean has_legend = self->legend.start != 0 || exact;
  g_auto (MmSymbolRoles) roles = { .imposed = imposed, .exact = exact };
  MmParsedMaze *reading;

  if (self->size > 0)
    mm_symbol_roles_init (&roles, self);
  if (self->size == 0 || !(has_legend || is_classroom (&roles) || looks_like_a_maze (&roles)))
    {
      mm_maze_fail_unrecognized (error);
      return NULL;
    }

  if (!impose_roles (&roles, error))
    return NULL;

  if (self->legend.start != 0)
    follow_legend (&roles, self->legend);
  else if (exact || is_classroom (&roles))
    follow_legend (&roles, get_classroom_legend (&roles));
  else
    {
      mm_symbol_roles_offer_role (&roles, self->legend.wall, MM_BLOCK_WALL);
      mm_symbol_roles_guess_wall_and_floor (&roles);
      mm_symbol_roles_guess_markers (&roles);
    }

  if (!check_rows (&roles, error) || !check_roles (&roles, has_legend, error))
    return NULL;

  reading = make_reading (&roles);
  reading->symbols_guessed = !has_legend && is_worth_telling (reading);
  reading->is_certain = has_legend || self->thin_walls ||
                        (reading->symbols.start != NULL && reading->symbols.exit != NULL);
  if (!exact && reading->symbols.start == NULL && reading->symbols.exit == NULL)
    mm_parsed_maze_guess_ends (reading);

  return reading;
}
