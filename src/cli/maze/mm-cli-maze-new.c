/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "mm-cli-maze-input.h"
#include "mm-cli-maze-recipe.h"

static char *output;

static const GOptionEntry entries[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_("Write to a file, in the format of its extension"), N_("OUT") },
  G_OPTION_ENTRY_NULL,
};

static MmMazeGrid *
generate (const MmMazeRecipe *recipe, GError **error)
{
  g_autoptr (MmCliProgressBar) bar = mm_cli_progress_bar_new ();

  return mm_maze_generate (recipe, mm_cli_progress_bar_get_progress (bar), error);
}

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmMazeRecipe) recipe =
      mm_cli_maze_recipe_get (MM_MAZE_MAX_ROOMS, MM_MAZE_MAX_ROOMS, error);
  g_autoptr (MmMazeGrid) grid = NULL;

  if (recipe == NULL || (output != NULL && !mm_maze_file_check_name (output, error)) ||
      (grid = generate (recipe, error)) == NULL)
    return MM_CLI_BAD_INPUT;

  if (output != NULL)
    return mm_cli_maze_write (output, &(MmMazeFigure){ .grid = grid, .thin_walls = TRUE }, error)
               ? MM_CLI_DONE
               : MM_CLI_BAD_INPUT;

  if (grid->tiling == NULL)
    mm_maze_print_digits (grid, stdout);
  else
    {
      g_autoptr (GBytes) text = mm_maze_format_json.write (grid, NULL);

      fwrite (g_bytes_get_data (text, NULL), 1, g_bytes_get_size (text), stdout);
    }

  return MM_CLI_DONE;
}

const MmCliCommand mm_cli_maze_new = {
  .game = "maze",
  .name = "new",
  .summary = N_("Make a maze"),
  .example = "--width 20 --height 15 --algorithm wilson --seed 7 -o maze.py",
  .options = { mm_cli_maze_recipe_options, entries },
  .describe_options = mm_cli_maze_recipe_describe_options,
  .run = run,
};
