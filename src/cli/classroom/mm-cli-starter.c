/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

#include "mm-cli-program.h"

static char *output;
static char *exercise_id;

static const GOptionEntry entries[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_("The new file to write (default: standard output)"), N_("FILE") },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry mines_entries[] = {
  { "exercise", 0, 0, G_OPTION_ARG_STRING, &exercise_id, N_("The lab’s functions, or a bot"),
    "minesweeper|minesweeper-ai" },
  G_OPTION_ENTRY_NULL,
};

static MmCliStatus
write_starter (const MmExercise *exercise, GError **error)
{
  g_autofree char *text = exercise->write_starter ();
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  GStatBuf status;

  if (output == NULL)
    {
      fputs (text, stdout);
      return MM_CLI_DONE;
    }

  if (g_stat (output, &status) == 0 && S_ISREG (status.st_mode) && status.st_size > 0)
    {
      mm_cli_set_error (error, _("The file exists and may hold your work. Choose another name."));
      mm_cli_prefix_error (error, output);
      return MM_CLI_BAD_INPUT;
    }

  return mm_cli_write (output, bytes, error) ? MM_CLI_DONE : MM_CLI_BAD_INPUT;
}

static MmCliStatus
run_maze (char **operands, GError **error)
{
  return write_starter (&mm_maze_exercise, error);
}

static MmCliStatus
run_mines (char **operands, GError **error)
{
  const MmExercise *exercises[] = { &mm_minesweeper_exercise, &mm_minesweeper_ai_exercise };
  const char *ids[] = { exercises[0]->id, exercises[1]->id, NULL };
  int choice =
      exercise_id != NULL ? mm_cli_parse_choice ("--exercise", exercise_id, ids, error) : 0;

  return choice >= 0 ? write_starter (exercises[choice], error) : MM_CLI_BAD_INPUT;
}

const MmCliCommand mm_cli_maze_starter = {
  .game = "maze",
  .name = "starter",
  .summary = N_("Write the Python exercise for a pupil to fill in"),
  .example = "-o labyrinthe.py",
  .options = { entries },
  .run = run_maze,
};

const MmCliCommand mm_cli_mines_starter = {
  .game = "mines",
  .name = "starter",
  .summary = N_("Write the Python exercise for a pupil to fill in"),
  .example = "-o demineur.py",
  .options = { entries, mines_entries },
  .run = run_mines,
};
