/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "mm-cli-date.h"
#include "mm-cli-maze-input.h"
#include "mm-daily-maze.h"

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmMazeGrid) grid = NULL;
  MmDay day;

  if (!mm_cli_date_get (&day, error))
    return MM_CLI_BAD_INPUT;

  grid = mm_daily_maze_new (day);
  mm_maze_print_digits (grid, stdout);

  return MM_CLI_DONE;
}

const MmCliCommand mm_cli_maze_daily = {
  .game = "maze",
  .name = "daily",
  .summary = N_("Print the maze of the day"),
  .example = "--date 2027-01-04",
  .options = { mm_cli_date_options },
  .run = run,
};
