/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "mm-cli-maze-input.h"

static char *output;

static const GOptionEntry entries[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_("The file to write: .py, .txt, .csv, .json, .png, .svg or .pdf"), N_("OUT") },
  G_OPTION_ENTRY_NULL,
};

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmParsedMaze) maze = NULL;

  if (output == NULL)
    {
      mm_cli_set_error (error, _("This command needs %s."), _("-o OUT"));
      return MM_CLI_BAD_INPUT;
    }

  if (!mm_maze_file_check_name (output, error) ||
      (maze = mm_cli_maze_read (operands[0], FALSE, error)) == NULL ||
      !mm_cli_maze_write (
          output,
          &(MmMazeFigure){ .grid = maze->grid, .name = maze->name, .thin_walls = maze->thin_walls },
          error))
    return MM_CLI_BAD_INPUT;

  return MM_CLI_DONE;
}

const MmCliCommand mm_cli_maze_convert = {
  .game = "maze",
  .name = "convert",
  .operands = N_("FILE"),
  .n_operands = 1,
  .summary = N_("Write a maze in another format"),
  .example = "exam.py --name lab2 -o lab2.pdf",
  .options = { entries, mm_cli_maze_input_options },
  .run = run,
};
