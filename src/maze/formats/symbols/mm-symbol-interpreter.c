/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives each symbol of a table a role. What the user imposes comes first, then the file's legend,
 * then the classroom's digits, and only then a guess. A symbol left without a role is an error. */

#include "mm-symbol-interpreter.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-read-error.h"
#include "mm-role-guesses.h"
#include "mm-text.h"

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
      return mm_read_fail (error, MM_READ_ERROR_UNRECOGNIZED,
                           _("The symbol “%s” is not in the maze, or has two meanings."),
                           names[role]);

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

/* A pupil's program may have written its 4s over the start and the exit. */
static gboolean
is_classroom (MmSymbolRoles *self)
{
  const MmGridSymbol *symbols = self->table->symbols;
  const MmSymbol *four = mm_symbol_roles_find_code (self, '4');
  const MmSymbol *one = mm_symbol_roles_find_code (self, '1');

  if (!has_only_classroom_digits (self) || symbols['2'].count > 1)
    return FALSE;

  return (symbols['2'].count == 1 && symbols['3'].count > 0) ||
         (four != NULL && one != NULL && one->count > 1 &&
          !mm_symbol_roles_fills_border (self, four));
}

static MmTableLegend
get_classroom_legend (MmSymbolRoles *self, gboolean exact)
{
  if (!exact && self->imposed->wall == NULL && mm_guess_zero_is_wall (self))
    return (MmTableLegend){ '0', '1', '4', '2', '3' };

  /* With no 1 at all, blanks are the floor between walls of 0. */
  if (self->table->symbols['1'].count == 0 && self->table->symbols[MM_SYMBOL_BLANK].count > 0)
    return (MmTableLegend){ '0', MM_SYMBOL_BLANK, '4', '2', '3' };

  return (MmTableLegend){ '1', '0', '4', '2', '3' };
}

static void
follow_legend (MmSymbolRoles *self, MmTableLegend legend)
{
  const MmMazeSymbols *imposed = self->imposed;

  mm_symbol_roles_offer (self, legend.wall, MM_BLOCK_WALL);
  if (imposed->start == NULL)
    mm_symbol_roles_offer (self, legend.start, MM_BLOCK_START);
  if (imposed->exit == NULL)
    mm_symbol_roles_offer (self, legend.exit, MM_BLOCK_EXIT);

  /* Where the user gave one marker the other's role, they swap. */
  if (imposed->start != NULL && imposed->exit == NULL)
    mm_symbol_roles_offer (self, legend.start, MM_BLOCK_EXIT);
  if (imposed->start == NULL && imposed->exit != NULL)
    mm_symbol_roles_offer (self, legend.exit, MM_BLOCK_START);

  for (gsize i = 0; i < 5; i++)
    mm_symbol_roles_offer (
        self, (guint8[]){ legend.wall, legend.floor, legend.path, legend.start, legend.exit }[i],
        MM_BLOCK_FREE);

  self->floor = mm_symbol_roles_find_code (self, legend.floor);
}

static void
guess_roles (MmSymbolRoles *self)
{
  mm_symbol_roles_offer (self, self->table->legend.wall, MM_BLOCK_WALL);
  mm_guess_wall_and_floor (self);
  mm_guess_markers (self);
  if (self->imposed->wall == NULL)
    mm_reconsider_wall (self);
}

/* Short rows are padded only where blanks are the floor. Elsewhere a blank is worth a note. */
static gboolean
check_rows (MmSymbolRoles *self, gboolean exact, char **notes, GError **error)
{
  MmSymbolGrid *table = self->table;
  const MmGridSymbol *blank = &table->symbols[MM_SYMBOL_BLANK];

  mm_symbol_roles_offer (self, MM_SYMBOL_BLANK, MM_BLOCK_FREE);
  if (self->floor == NULL ? !exact : self->floor->count <= 4 * blank->count)
    return TRUE;

  if (blank->count > 0)
    mm_text_append (notes, _("Empty cells were read as floor."));

  return !table->is_padded || mm_symbol_grid_check_rows (table, error);
}

static gboolean
check_roles (MmSymbolRoles *self, GError **error)
{
  MmTextSource *source = self->table->source;
  const char *first_start = NULL;

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    {
      const char *const *places = self->table->symbols[symbol->code].places;

      if (symbol->role == MM_NO_ROLE)
        {
          mm_text_source_fail (source, places[0], error,
                               _("“%s” is not the wall, the floor, the start or an exit."),
                               symbol->name);
          if (error != NULL)
            (*error)->code = MM_READ_ERROR_SYMBOL;
          return FALSE;
        }

      if (symbol->role != MM_BLOCK_START)
        continue;

      if (first_start != NULL || symbol->count > 1)
        return mm_text_source_fail (
            source, first_start != NULL ? MAX (first_start, places[0]) : places[1], error,
            _("“%s” is a second start, and a maze has only one. Remove one of them."),
            symbol->name);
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

static GArray *
find_visited_cells (const MmSymbolGrid *table)
{
  GArray *visited = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));

  for (int row = 0; row < table->rows; row++)
    for (int column = 0; column < table->columns; column++)
      if (mm_symbol_grid_get (table, row, column) == '4')
        g_array_append_vals (visited, &(MmMazeCell){ row, column }, 1);

  return visited;
}

static MmParsedMaze *
make_maze (MmSymbolRoles *self)
{
  MmSymbolGrid *table = self->table;
  const MmSymbol *four = mm_symbol_roles_find_code (self, '4');
  GArray *visited = four != NULL && four->role == MM_BLOCK_FREE && four != self->floor
                        ? find_visited_cells (table)
                        : NULL;
  guint8 *blocks = g_steal_pointer (&table->cells);
  g_autoptr (GStrvBuilder) alphabet = g_strv_builder_new ();
  MmParsedMaze *maze;

  for (MmSymbol *symbol = self->symbols; symbol < self->end; symbol++)
    if (!table->thin_walls || symbol->role != MM_BLOCK_WALL)
      g_strv_builder_add (alphabet, symbol->name);

  mm_symbol_roles_apply (self, blocks, blocks);
  maze = mm_parsed_maze_new (mm_maze_grid_new_take (table->rows, table->columns, blocks));
  maze->name = g_strdup (table->name);
  maze->visited = visited;
  maze->has_further_symbols = self->has_further_symbols;
  maze->thin_walls = table->thin_walls;
  maze->alphabet = g_strv_builder_end (alphabet);
  maze->other_wall =
      self->floor_could_be_wall && self->floor != NULL ? g_strdup (self->floor->name) : NULL;
  maze->symbols = (MmMazeSymbols){ .wall = dup_role_name (self, MM_BLOCK_WALL),
                                   .start = dup_role_name (self, MM_BLOCK_START),
                                   .exit = dup_role_name (self, MM_BLOCK_EXIT) };
  return maze;
}

static gboolean
shows_that_it_is_a_maze (MmSymbolRoles *self)
{
  const MmSymbol *wall = mm_symbol_roles_find_role (self, MM_BLOCK_WALL);
  const MmSymbol *start = mm_symbol_roles_find_role (self, MM_BLOCK_START);
  const MmSymbol *exit = mm_symbol_roles_find_role (self, MM_BLOCK_EXIT);

  return self->table->thin_walls ||
         (start != NULL && exit != NULL && start->conventions.rank != 0 &&
          exit->conventions.rank != 0) ||
         (wall != NULL && !wall->conventions.floor && wall->on_border * 4 >= self->border * 3);
}

/* Guesses the ends of a maze without markers. The 4s of a pupil's program are not ends, unless they
 * are a path from one to the other. */
static void
guess_ends (MmParsedMaze *maze)
{
  const GArray *visited = maze->visited;
  guint ends_visited = 0;

  mm_parsed_maze_guess_ends (maze);
  for (guint i = 0; visited != NULL && i < visited->len; i++)
    ends_visited +=
        mm_maze_grid_get (maze->grid, g_array_index (visited, MmMazeCell, i)) != MM_BLOCK_FREE;

  for (gsize i = 0; ends_visited == 1 && i < mm_maze_grid_get_size (maze->grid); i++)
    if (maze->grid->blocks[i] != MM_BLOCK_WALL)
      maze->grid->blocks[i] = MM_BLOCK_FREE;
  if (ends_visited == 1)
    maze->ends = MM_MAZE_ENDS_STATED;
}

static gboolean
check_padding (const MmSymbolGrid *table, MmParsedMaze *maze, GError **error)
{
  int row = mm_maze_margin_find_shifted_row (maze->grid);

  if (row < 0)
    mm_text_append (&maze->left_out, _("Short rows were completed with floor."));
  else
    mm_read_error_set_at (
        error, mm_symbol_grid_get_line (table, row), 0,
        _("This row does not line up with the outer wall. Give it the same indent and length as the others."));

  return row < 0;
}

/* Tells whether the reading departs from what anyone would assume. */
static gboolean
is_worth_telling (const MmParsedMaze *maze)
{
  const MmMazeSymbols *used = &maze->symbols;

  return (!maze->thin_walls && g_strcmp0 (used->wall, "1") != 0) ||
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

/* Gives every symbol a role, and appends to @notes what the user should know of that. */
static gboolean
assign_roles (MmSymbolRoles *self, gboolean exact, char **notes, GError **error)
{
  gboolean has_legend = self->table->legend.start != 0;

  if (!impose_roles (self, error))
    return FALSE;

  if (has_legend)
    follow_legend (self, self->table->legend);
  else if (exact || (is_classroom (self) && !self->table->thin_walls))
    follow_legend (self, get_classroom_legend (self, exact));
  else
    guess_roles (self);

  if (!check_rows (self, exact, notes, error))
    return FALSE;
  if (!(has_legend || exact) || self->imposed->wall != NULL)
    mm_guess_further_symbols (self, notes);

  return check_roles (self, error);
}

MmParsedMaze *
mm_symbol_grid_interpret (MmSymbolGrid *self,
                          const MmMazeSymbols *imposed,
                          gboolean exact,
                          GError **error)
{
  gboolean has_legend = self->legend.start != 0 || exact;
  g_auto (MmSymbolRoles) roles = { 0 };
  g_autofree char *notes = NULL;
  g_autofree char *left_out = mm_symbol_grid_describe_omission (self);
  g_autoptr (MmParsedMaze) maze = NULL;
  gboolean has_markers;

  if (self->error != NULL && !mm_symbol_grid_check_complete (self, error))
    return NULL;

  mm_stated_size_restore_margins (self);
  if (self->size > 0)
    mm_symbol_roles_init (&roles, self, imposed);
  if (self->size == 0 ||
      !(has_legend || self->thin_walls || is_classroom (&roles) || looks_like_a_maze (&roles)))
    {
      mm_maze_fail_unrecognized (error);
      return NULL;
    }

  if (!mm_symbol_grid_check_complete (self, error) ||
      !assign_roles (&roles, exact, &notes, error) || !mm_stated_size_check (self, &notes, error))
    return NULL;

  maze = make_maze (&roles);
  has_markers = maze->symbols.start != NULL || maze->symbols.exit != NULL;
  maze->is_certain = has_legend || shows_that_it_is_a_maze (&roles);
  maze->symbols_guessed = !has_legend && (is_worth_telling (maze) || maze->other_wall != NULL);
  maze->left_out = g_steal_pointer (&notes);
  if (left_out != NULL)
    mm_text_append (&maze->left_out, "%s", left_out);

  if ((self->is_padded && !check_padding (self, maze, error)) ||
      (!has_legend && !is_classroom (&roles) && !mm_maze_margin_close (maze, error)))
    return NULL;
  if (!exact && !has_markers)
    guess_ends (maze);

  return g_steal_pointer (&maze);
}
