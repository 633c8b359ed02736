/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides which of a file's tables are mazes. A program also holds lists of steps, colours and test
 * data, and a text may hold several mazes or one that an empty line has split. */

#include "mm-text-readers.h"

#include "mm-read-error.h"
#include "mm-symbol-interpreter.h"

typedef enum
{
  LIKELY,
  POSSIBLE, /* offered after the likely ones */
  UNLIKELY, /* offered only if there is nothing else */
} Likelihood;

static int
count_walls_in_row (const MmMazeGrid *grid, int row)
{
  int walls = 0;

  for (int column = 0; column < grid->columns; column++)
    walls += !mm_maze_grid_is_open (grid, (MmMazeCell){ row, column });

  return walls;
}

static Likelihood
judge (const MmSymbolGrid *table, const MmParsedMaze *maze)
{
  const MmMazeGrid *grid = maze->grid;
  int side = MIN (grid->rows, grid->columns);

  if (side >= 3 && maze->symbols.start != NULL && maze->symbols.exit != NULL)
    return table->is_argument ? POSSIBLE : LIKELY;
  if (side < 4 || maze->symbols.wall == NULL)
    return UNLIKELY;

  return count_walls_in_row (grid, 0) * 2 > grid->columns && !table->is_argument ? LIKELY
                                                                                 : POSSIBLE;
}

static gboolean
is_meant_as_a_maze (const MmSymbolGrid *table)
{
  return table->rows >= 3 && table->columns >= 5 && mm_symbol_grid_get_purity (table) >= 0.8;
}

gboolean
mm_choose_among_literals (GPtrArray *tables,
                          const MmMazeSymbols *imposed,
                          gboolean exact,
                          GPtrArray *mazes,
                          GError **error)
{
  g_autoptr (GPtrArray) possible = mm_parsed_mazes_new ();
  g_autoptr (GPtrArray) unlikely = mm_parsed_mazes_new ();
  GPtrArray *lists[] = { [LIKELY] = mazes, [POSSIBLE] = possible, [UNLIKELY] = unlikely };
  g_autoptr (GError) first_cause = NULL;

  for (guint i = 0; i < tables->len; i++)
    {
      MmSymbolGrid *table = tables->pdata[i];
      g_autoptr (GError) cause = NULL;
      MmParsedMaze *maze = mm_symbol_grid_interpret (table, imposed, exact, &cause);
      gboolean is_foreign = g_error_matches (cause, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED);

      if (maze != NULL)
        g_ptr_array_add (lists[judge (table, maze)], maze);
      else if (!is_foreign && is_meant_as_a_maze (table))
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return FALSE;
        }
      else if (first_cause == NULL && (!is_foreign || table->columns >= 3))
        first_cause = g_steal_pointer (&cause);
    }

  g_ptr_array_extend_and_steal (mazes, g_steal_pointer (&possible));
  if (mazes->len == 0 && first_cause == NULL)
    g_ptr_array_extend_and_steal (mazes, g_steal_pointer (&unlikely));
  if (mazes->len > 0)
    return TRUE;
  if (first_cause == NULL)
    return mm_maze_fail_unrecognized (error);

  g_propagate_error (error, g_steal_pointer (&first_cause));
  return FALSE;
}

/* Half a maze has neither both markers, nor a size of its own, nor a wall above and below. */
static gboolean
is_whole (const MmSymbolGrid *table, const MmParsedMaze *maze)
{
  const MmMazeGrid *grid = maze->grid;
  int gaps =
      2 * grid->columns - count_walls_in_row (grid, 0) - count_walls_in_row (grid, grid->rows - 1);

  return (maze->symbols.start != NULL && maze->symbols.exit != NULL) ||
         table->stated_size.n_numbers >= 2 ||
         (maze->symbols.start == NULL && maze->symbols.exit == NULL && gaps <= 2);
}

void
mm_read_series (GPtrArray *tables, const MmMazeSymbols *imposed, GPtrArray *mazes)
{
  gboolean all_whole = TRUE;
  gboolean all_headed = TRUE;

  for (guint i = 0; i < tables->len; i++)
    {
      MmSymbolGrid *table = tables->pdata[i];
      MmParsedMaze *maze = mm_symbol_grid_interpret (table, imposed, FALSE, NULL);

      if (maze == NULL)
        break;

      all_whole &= is_whole (table, maze);
      all_headed &= table->name != NULL || table->stated_size.n_numbers > 0;
      g_ptr_array_add (mazes, maze);
    }

  if (mazes->len < tables->len || !(all_whole || all_headed))
    g_ptr_array_set_size (mazes, 0);
}
