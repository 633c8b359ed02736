/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-cli-maze-input.h"

#include <glib/gi18n.h>

#include "mm-maze-picture.h"
#include "mm-topology.h"

static char *name_option;
static char *from_option;
static char *to_option;
static MmMazeSymbols symbols;
static gboolean as_written;

const GOptionEntry mm_cli_maze_input_options[] = {
  { "name", 0, 0, G_OPTION_ARG_FILENAME, &name_option,
    N_("Which of the file’s mazes to read (default: the first)"), N_("NAME") },
  { "from", 0, 0, G_OPTION_ARG_STRING, &from_option,
    N_("Start at this row and column, or room number"), "R,C" },
  { "to", 0, 0, G_OPTION_ARG_STRING, &to_option,
    N_("Make this row and column, or room number, the only exit"), "R,C" },
  { "wall", 0, 0, G_OPTION_ARG_FILENAME, &symbols.wall, N_("What stands for a wall"),
    N_("SYMBOL") },
  { "start-symbol", 0, 0, G_OPTION_ARG_FILENAME, &symbols.start, N_("What stands for the start"),
    N_("SYMBOL") },
  { "exit-symbol", 0, 0, G_OPTION_ARG_FILENAME, &symbols.exit, N_("What stands for an exit"),
    N_("SYMBOL") },
  { "as-written", 0, 0, G_OPTION_ARG_NONE, &as_written,
    N_("Read a program’s table without the changes that it computes") },
  G_OPTION_ENTRY_NULL,
};

/* Takes over the reference to @taken, so that a text is read without being copied. */
static GPtrArray *
parse (GBytes *taken, GError **error)
{
  g_autoptr (GBytes) bytes = taken;
  g_autoptr (MmCliProgressBar) bar = NULL;
  g_autoptr (MmTextSource) source = NULL;
  MmProgress *progress;

  if (mm_maze_is_picture (bytes) && (symbols.wall || symbols.start || symbols.exit))
    {
      mm_cli_set_error (error, _("A picture has no symbols. Give its ends with --from and --to."));
      return NULL;
    }

  mm_cli_option_to_utf8 (&name_option);
  mm_cli_option_to_utf8 (&symbols.wall);
  mm_cli_option_to_utf8 (&symbols.start);
  mm_cli_option_to_utf8 (&symbols.exit);

  bar = mm_cli_progress_bar_new ();
  progress = mm_cli_progress_bar_get_progress (bar);
  if (mm_maze_is_picture (bytes))
    return mm_maze_file_parse (bytes, NULL, progress, error);

  source = mm_text_source_new_take (g_steal_pointer (&bytes), progress, error);
  if (source == NULL)
    return NULL;

  source->as_written = as_written;
  return mm_maze_read_source (source, &symbols, error);
}

static char *
list_names (const GPtrArray *mazes, guint first)
{
  GString *names = g_string_new (NULL);

  for (guint i = first; i < mazes->len; i++)
    {
      const MmParsedMaze *maze = mazes->pdata[i];

      g_string_append_printf (names, "%s%s", i > first ? ", " : "",
                              maze->name != NULL ? maze->name : "-");
    }

  return g_string_free (names, FALSE);
}

static MmParsedMaze *
choose (GPtrArray *mazes, const char *argument, GError **error)
{
  g_autofree char *names = list_names (mazes, name_option == NULL);

  if (name_option == NULL && mazes->len > 1)
    {
      const MmParsedMaze *first = mazes->pdata[0];
      /* Translators: the first %s is the name of a maze, the second a list of names. */
      g_autofree char *message = g_strdup_printf (
          _("Reading %s. With --name, the file also offers: %s"), first->name, names);

      mm_cli_print_note (argument, message, NULL);
    }

  for (guint i = 0; i < mazes->len; i++)
    {
      const MmParsedMaze *maze = mazes->pdata[i];

      if (name_option == NULL || g_str_equal (name_option, maze->name != NULL ? maze->name : "-"))
        return g_ptr_array_steal_index (mazes, i);
    }

  /* Translators: the first %s is the name of a maze, the second a list of names. */
  mm_cli_set_error (error, _("No maze is called “%s”. The file holds: %s"), name_option, names);
  return NULL;
}

static gboolean
parse_end (const MmMazeGrid *grid,
           const char *option,
           const char *text,
           MmMazeCell *cell,
           GError **error)
{
  int number;

  if (text == NULL)
    return TRUE;

  if (grid->tiling != NULL)
    {
      if (!mm_cli_parse_number (option, text, 0, (int) grid->n_rooms - 1, &number, error))
        return FALSE;

      *cell = mm_topology_find_room (grid, (guint) number);
      return TRUE;
    }
  if (!mm_cli_parse_pair (option, text, &cell->row, &cell->column, error))
    return FALSE;

  if (!mm_maze_grid_contains (grid, *cell))
    /* Translators: the two %s are an option and its value, as in "--from 5,12". */
    mm_cli_set_error (error, _("%s %s is outside the maze, whose last cell is %d,%d."), option,
                      text, grid->rows - 1, grid->columns - 1);
  else if (!mm_maze_grid_is_open (grid, *cell))
    /* Translators: the two %s are an option and its value, as in "--from 5,12". */
    mm_cli_set_error (error, _("%s %s is inside a wall."), option, text);

  return mm_maze_grid_is_open (grid, *cell);
}

static gboolean
place_ends (MmParsedMaze *maze, GError **error)
{
  MmMazeCell from = { -1, -1 };
  MmMazeCell to = { -2, -2 };

  if (!parse_end (maze->grid, "--from", from_option, &from, error) ||
      !parse_end (maze->grid, "--to", to_option, &to, error))
    return FALSE;

  if (mm_maze_cell_equal (from, to))
    return mm_cli_fail (error, _("--from and --to must be different cells."));

  /* A maze with a tiling must keep both its ends. */
  if (maze->grid->tiling != NULL &&
      ((to_option == NULL && mm_maze_grid_get (maze->grid, from) == MM_BLOCK_EXIT) ||
       (from_option == NULL && mm_maze_grid_get (maze->grid, to) == MM_BLOCK_START)))
    return mm_cli_fail (error, _("The start and the exit are the same room."));

  if (from_option != NULL)
    mm_maze_grid_move_end (maze->grid, MM_BLOCK_START, from);
  if (to_option != NULL)
    mm_maze_grid_move_end (maze->grid, MM_BLOCK_EXIT, to);
  if (from_option != NULL && to_option != NULL)
    maze->ends = MM_MAZE_ENDS_STATED;

  return TRUE;
}

/* Takes over the reference to @bytes. */
static MmParsedMaze *
read_maze (GBytes *bytes, const char *argument, gboolean needs_ends, GError **error)
{
  g_autoptr (GPtrArray) mazes = parse (bytes, error);
  g_autoptr (MmParsedMaze) maze = mazes != NULL ? choose (mazes, argument, error) : NULL;
  g_autofree char *guesses = NULL;
  const char *missing;

  if (mazes == NULL)
    mm_cli_add_remedy (
        *error,
        _("Correct it, or list the walls’ symbols with --wall, which makes any other symbol floor."));
  if (maze == NULL || !place_ends (maze, error))
    return NULL;

  guesses = mm_parsed_maze_describe (maze);
  mm_cli_print_note (argument, guesses, NULL);
  if (symbols.wall == NULL && maze->alphabet != NULL &&
      (maze->other_wall != NULL || maze->has_further_symbols))
    mm_cli_print_note (argument, _("The option --wall says which symbols are walls."), NULL);

  missing = mm_maze_describe_missing_ends (maze->grid);
  if (missing != NULL && needs_ends)
    {
      mm_cli_set_error (error, "%s %s", missing,
                        _("The options --from and --to give the start and the exit."));
      return NULL;
    }

  mm_cli_print_note (argument, missing, NULL);
  return g_steal_pointer (&maze);
}

MmParsedMaze *
mm_cli_maze_read (const char *argument, gboolean needs_ends, GError **error)
{
  GBytes *bytes = mm_cli_read (argument, MM_MAZE_MAX_FILE_SIZE, error);
  MmParsedMaze *maze;

  if (bytes == NULL)
    return NULL;

  maze = read_maze (bytes, argument, needs_ends, error);
  if (maze == NULL)
    mm_cli_prefix_error (error, argument);

  return maze;
}

gboolean
mm_cli_maze_write (const char *argument, const MmMazeFigure *figure, GError **error)
{
  g_autoptr (MmCliProgressBar) bar = mm_cli_progress_bar_new ();
  g_autoptr (GBytes) bytes =
      mm_maze_file_encode (figure, argument, mm_cli_progress_bar_get_progress (bar), error);

  if (bytes == NULL)
    mm_cli_prefix_error (error, argument);

  return bytes != NULL && mm_cli_write (argument, bytes, error);
}
