/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "mm-cli-maze-input.h"
#include "mm-maze-search.h"
#include "mm-topology.h"

static char *method_id;
static char *order_text;
static gboolean trace;
static char *output;

/* The methods' ids. */
static const char *ids[MM_MAZE_N_METHODS + 1];

#define METHOD_ENTRY 0

static GOptionEntry entries[] = {
  [METHOD_ENTRY] = { "method", 0, 0, G_OPTION_ARG_STRING, &method_id, NULL, "M" },
  { "order", 0, 0, G_OPTION_ARG_STRING, &order_text, N_("The order in which neighbours are tried"),
    "up,down,left,right" },
  { "trace", 0, 0, G_OPTION_ARG_NONE, &trace, N_("List every step of the search"), NULL },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Draw the solved maze in a file"),
    N_("OUT") },
  G_OPTION_ENTRY_NULL,
};

static void
describe_options (void)
{
  for (gsize i = 0; i < MM_MAZE_N_METHODS; i++)
    ids[i] = mm_maze_methods[i]->id;

  entries[METHOD_ENTRY].description = g_strjoinv (", ", (char **) ids);
}

static gboolean
read_options (const MmMazeMethod **method, MmOrder *order, GError **error)
{
  int choice = method_id != NULL ? mm_cli_parse_choice ("--method", method_id, ids, error) : 0;

  if (choice < 0)
    return FALSE;

  *method = mm_maze_methods[choice];
  *order = MM_ORDER_CLASSROOM;
  if (order_text != NULL && !mm_order_parse (order_text, order))
    /* Translators: the four words stay in English. */
    return mm_cli_fail (error,
                        _("--order takes each direction once, as in “up,right,down,left”."));

  return output == NULL || mm_maze_file_check_name (output, error);
}

static void
print_cell (const MmMazeGrid *grid, const char *key, MmMazeCell cell)
{
  if (grid->tiling != NULL)
    printf ("%s: %u\n", key, mm_topology_get_number (grid, cell));
  else
    printf ("%s: %d,%d\n", key, cell.row, cell.column);
}

static void
print_solution (const MmMazeGrid *grid, MmMazeCell start, const MmMazeSolution *solution)
{
  g_autofree char *tuples = NULL;
  MmMazeCell end;

  if (solution->path != NULL)
    end = mm_maze_path_get_end (solution->path);
  else
    mm_maze_grid_find (grid, MM_BLOCK_EXIT, &end);

  if (grid->tiling != NULL)
    printf ("rooms: %u\n", grid->n_rooms);
  else
    printf ("rows: %d\ncolumns: %d\n", grid->rows, grid->columns);
  print_cell (grid, "start", start);
  print_cell (grid, "exit", end);
  if (solution->path == NULL)
    {
      printf ("moves: none\nvisited: %u\n", solution->visited);
      g_printerr ("%s\n", mm_maze_outcome_describe (solution->outcome));
      return;
    }

  tuples = mm_maze_path_to_string (solution->path, 0);
  printf ("moves: %u\nvisited: %u\npath: %s\n", mm_maze_path_get_moves (solution->path),
          solution->visited, tuples);
}

static void
print_step (MmMazeCell cell, gboolean went_back, gpointer grid)
{
  print_cell (grid, went_back ? "back" : "visit", cell);
}

static MmCliStatus
report (const MmParsedMaze *maze, MmMazeCell start, const MmMazeSolution *solution, GError **error)
{
  MmMazeFigure figure = { .grid = maze->grid,
                          .name = maze->name,
                          .thin_walls = maze->thin_walls,
                          .solution = solution->path };

  if (output != NULL && !mm_cli_maze_write (output, &figure, error))
    return MM_CLI_BAD_INPUT;

  print_solution (maze->grid, start, solution);
  return solution->path != NULL ? MM_CLI_DONE : MM_CLI_ANSWER_IS_NO;
}

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmParsedMaze) maze = NULL;
  g_autoptr (MmMazeSolution) solution = NULL;
  g_autoptr (MmMazeSearch) search = NULL;
  const MmMazeMethod *method;
  MmProgress *progress;
  MmCliProgressBar *bar;
  MmCliStatus status;
  MmOrder order;
  MmMazeCell start;

  if (!read_options (&method, &order, error) ||
      (maze = mm_cli_maze_read (operands[0], TRUE, error)) == NULL)
    return MM_CLI_BAD_INPUT;

  if (order_text != NULL && mm_topology_count_ports (maze->grid) != MM_N_DIRECTIONS)
    {
      mm_cli_set_error (
          error, _("--order needs square rooms. In other shapes, doors are tried clockwise."));
      return MM_CLI_BAD_INPUT;
    }

  mm_maze_grid_find (maze->grid, MM_BLOCK_START, &start);
  bar = mm_cli_progress_bar_new ();
  progress = mm_cli_progress_bar_get_progress (bar);
  if (trace)
    search = mm_maze_search_new (maze->grid, method, start, order, progress, error);
  else
    solution = mm_maze_solve (maze->grid, method, start, order, progress, error);
  mm_cli_progress_bar_free (bar);
  if (search == NULL && solution == NULL)
    return MM_CLI_BAD_INPUT;

  status =
      report (maze, start, search != NULL ? mm_maze_search_get_solution (search) : solution, error);
  if (search != NULL && status != MM_CLI_BAD_INPUT)
    mm_maze_search_foreach_step (search, print_step, maze->grid);

  return status;
}

const MmCliCommand mm_cli_maze_solve = {
  .game = "maze",
  .name = "solve",
  .operands = N_("FILE"),
  .n_operands = 1,
  .summary = N_("Find a path through a maze"),
  .example = "maze.py --method depth-first --order up,right,down,left",
  .options = { entries, mm_cli_maze_input_options },
  .describe_options = describe_options,
  .run = run,
};
