/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-parsed-maze.h"

#include <glib/gi18n.h>

#include "mm-read-error.h"
#include "mm-text.h"

/* The open blocks met on a walk through part of a grid. */
typedef struct
{
  gsize count;
  MmMazeCell first;
  MmMazeCell last;
} Openings;

static void
add_opening (Openings *self, const MmMazeGrid *grid, MmMazeCell cell)
{
  if (!mm_maze_grid_is_open (grid, cell))
    return;

  if (self->count++ == 0)
    self->first = cell;
  self->last = cell;
}

static Openings
find_in_row (const MmMazeGrid *grid, int row)
{
  Openings found = { 0 };

  for (int column = 0; column < grid->columns; column++)
    add_opening (&found, grid, (MmMazeCell){ row, column });

  return found;
}

static Openings
find_in_grid (const MmMazeGrid *grid, gboolean border_only)
{
  Openings found = { 0 };

  for (int row = 0; row < grid->rows; row++)
    {
      gboolean whole = !border_only || row == 0 || row == grid->rows - 1;
      int step = whole ? 1 : MAX (grid->columns - 1, 1);

      for (int column = 0; column < grid->columns; column += step)
        add_opening (&found, grid, (MmMazeCell){ row, column });
    }

  return found;
}

void
mm_maze_symbols_clear (MmMazeSymbols *self)
{
  g_clear_pointer (&self->wall, g_free);
  g_clear_pointer (&self->start, g_free);
  g_clear_pointer (&self->exit, g_free);
}

MmParsedMaze *
mm_parsed_maze_new (MmMazeGrid *grid)
{
  MmParsedMaze *self = g_new0 (MmParsedMaze, 1);

  self->grid = grid;
  self->is_certain = TRUE;
  return self;
}

void
mm_parsed_maze_free (MmParsedMaze *self)
{
  mm_maze_grid_unref (self->grid);
  mm_maze_symbols_clear (&self->symbols);
  g_strfreev (self->alphabet);
  g_free (self->name);
  g_free (self->left_out);
  g_free (self->other_wall);
  g_clear_pointer (&self->visited, g_array_unref);
  g_free (self);
}

GPtrArray *
mm_parsed_mazes_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) mm_parsed_maze_free);
}

void
mm_parsed_maze_guess_ends (MmParsedMaze *self)
{
  MmMazeGrid *grid = self->grid;
  Openings top = find_in_row (grid, 0);
  Openings bottom = find_in_row (grid, grid->rows - 1);
  Openings ends = { 2, top.first, bottom.first };
  MmMazeEnds origin = MM_MAZE_ENDS_OPENINGS;

  if (top.count != 1 || bottom.count != 1 || grid->rows == 1)
    ends = find_in_grid (grid, TRUE);

  if (ends.count < 2)
    {
      ends = find_in_grid (grid, FALSE);
      origin = MM_MAZE_ENDS_FREE_CELLS;
    }

  if (ends.count < 2)
    return;

  mm_maze_grid_set (grid, ends.first, MM_BLOCK_START);
  mm_maze_grid_set (grid, ends.last, MM_BLOCK_EXIT);
  self->ends = origin;
}

char *
mm_parsed_maze_describe (const MmParsedMaze *self)
{
  const MmMazeSymbols *symbols = &self->symbols;
  const char *wall = mm_maze_symbol_get_label (symbols->wall);
  char *text = NULL;

  if (self->symbols_guessed && symbols->start == NULL && symbols->exit == NULL)
    /* Translators: %s is the character that stands for a wall in a file, such as #. */
    mm_text_append (&text, _("Read with walls %s."), wall);
  else if (self->symbols_guessed)
    /* Translators: each %s is the character that stands for that thing in a file, such as #. */
    mm_text_append (&text, _("Read with walls %s, start %s, exit %s."), wall,
                    mm_maze_symbol_get_label (symbols->start),
                    mm_maze_symbol_get_label (symbols->exit));

  if (self->other_wall != NULL)
    /* Translators: %s is the character that was read as the floor, such as 0. */
    mm_text_append (&text, _("“%s” could be the wall instead."), self->other_wall);

  if (self->ends == MM_MAZE_ENDS_OPENINGS)
    mm_text_append (&text, _("The start and exit were guessed from the gaps in the border."));
  else if (self->ends == MM_MAZE_ENDS_FREE_CELLS)
    mm_text_append (&text, _("The first and last free cells were taken as the start and exit."));

  if (self->left_out != NULL)
    mm_text_append (&text, "%s", self->left_out);

  return text;
}

const char *
mm_maze_describe_missing_ends (const MmMazeGrid *grid)
{
  gboolean has_start = mm_maze_grid_find (grid, MM_BLOCK_START, NULL);

  if (mm_maze_grid_find (grid, MM_BLOCK_EXIT, NULL))
    return has_start ? NULL : _("The maze has no start.");

  return has_start ? _("The maze has no exit.") : _("The maze has no start and no exit.");
}

gboolean
mm_maze_fail_unrecognized (GError **error)
{
  return mm_read_fail (error, MM_READ_ERROR_UNRECOGNIZED,
                       _("No maze was found: there are no rows of wall and floor symbols."));
}

const char *
mm_maze_symbol_get_label (const char *symbol)
{
  if (symbol == NULL)
    /* Translators: in place of a character, as in "walls #, start S, exit (none)". */
    return C_("symbol", "(none)");

  /* Translators: the name of the space character. */
  return g_str_equal (symbol, " ") ? C_("symbol", "(space)") : symbol;
}
