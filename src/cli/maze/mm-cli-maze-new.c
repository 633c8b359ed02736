/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "mm-cli-maze-input.h"
#include "mm-maze-generator.h"

static MmMazeRecipe recipe;
static char *width;
static char *height;
static char *algorithm;
static char *loops;
static char *seed;
static char *output;

/* The generators' ids. */
static GStrv ids;

#define ALGORITHM_ENTRY 2

static GOptionEntry entries[] = {
  { "width", 0, 0, G_OPTION_ARG_STRING, &width, N_("Rooms across"), "W" },
  { "height", 0, 0, G_OPTION_ARG_STRING, &height, N_("Rooms down"), "H" },
  [ALGORITHM_ENTRY] = { "algorithm", 0, 0, G_OPTION_ARG_STRING, &algorithm, NULL, "A" },
  { "loops", 0, 0, G_OPTION_ARG_STRING, &loops, N_("Share of dead ends opened into loops"),
    "PERCENT" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("The same seed gives the same maze"), "N" },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_("Write to a file, in the format of its extension"), "OUT" },
  G_OPTION_ENTRY_NULL,
};

static void
describe_options (void)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (gsize i = 0; mm_maze_generators[i] != NULL; i++)
    g_strv_builder_add (builder, mm_maze_generators[i]->id);

  ids = g_strv_builder_end (builder);
  entries[ALGORITHM_ENTRY].description = g_strjoinv (", ", ids);
}

static gboolean
read_options (GError **error)
{
  recipe.generator = mm_maze_generator_find (algorithm);
  return mm_cli_parse_number ("--width", width, 1, MM_MAZE_MAX_ROOMS, &recipe.width, error) &&
         mm_cli_parse_number ("--height", height, 1, MM_MAZE_MAX_ROOMS, &recipe.height, error) &&
         (loops == NULL || mm_cli_parse_number ("--loops", loops, 0, 100, &recipe.loops, error)) &&
         (algorithm == NULL ||
          mm_cli_parse_choice ("--algorithm", algorithm, (const char **) ids, error) >= 0) &&
         mm_cli_parse_seed (seed, &recipe.seed, error) &&
         (output == NULL || mm_maze_file_check_name (output, error));
}

static MmMazeGrid *
generate (void)
{
  g_autoptr (MmCliProgressBar) bar = mm_cli_progress_bar_new ();

  return mm_maze_generate (&recipe, mm_cli_progress_bar_get_progress (bar), NULL);
}

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmMazeGrid) grid = NULL;
  g_autoptr (GBytes) digits = NULL;

  if (!read_options (error))
    return MM_CLI_BAD_INPUT;

  grid = generate ();
  if (output != NULL)
    return mm_cli_maze_write (output, &(MmMazeFigure){ .grid = grid, .thin_walls = TRUE }, error)
               ? MM_CLI_DONE
               : MM_CLI_BAD_INPUT;

  digits = mm_maze_format_digits.write (grid, NULL);
  fwrite (g_bytes_get_data (digits, NULL), 1, g_bytes_get_size (digits), stdout);
  return MM_CLI_DONE;
}

const MmCliCommand mm_cli_maze_new = {
  .game = "maze",
  .name = "new",
  .summary = N_("Make a maze"),
  .example = "--width 20 --height 15 --algorithm wilson --seed 7 -o maze.py",
  .options = { entries },
  .describe_options = describe_options,
  .run = run,
};
