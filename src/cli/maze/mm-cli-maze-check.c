/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "mm-cli-maze-input.h"
#include "mm-maze-answer.h"
#include "mm-maze-check.h"
#include "mm-maze-shortest.h"
#include "mm-text.h"

static MmMazeAnswer *
read_answer (const char *argument, const MmMazeGrid *grid, GError **error)
{
  g_autoptr (GBytes) bytes = mm_cli_read (argument, MM_MAZE_MAX_FILE_SIZE, error);
  g_autofree char *text = NULL;
  MmMazeAnswer *answer;
  gsize length;

  if (bytes == NULL)
    return NULL;

  text = mm_text_decode (bytes, &length, error);
  answer = text != NULL ? mm_maze_answer_read (text, grid, error) : NULL;
  if (answer == NULL)
    mm_cli_prefix_error (error, argument);

  return answer;
}

MmCliStatus
mm_cli_maze_report_check (const MmMazeGrid *grid, const MmMazeCheck *check)
{
  g_autoptr (MmMazePath) shortest = NULL;
  g_autofree char *explanation = NULL;

  if (check->fault != MM_PATH_FAULT_NONE)
    {
      explanation = mm_maze_check_describe (check);
      printf ("valid: no\nstep: %u\nreason: %s\n", check->step, mm_maze_check_get_reason (check));
      g_printerr ("%s\n", explanation);
      return MM_CLI_ANSWER_IS_NO;
    }

  mm_maze_find_shortest (grid, mm_maze_path_get_cell (check->walked, 0), &shortest, NULL, NULL);
  printf ("valid: yes\nmoves: %u\nshortest: %u\nrepeats: %u\n",
          mm_maze_path_get_moves (check->walked), mm_maze_path_get_moves (shortest),
          check->repeats);

  explanation = mm_maze_check_describe_detours (check);
  if (explanation != NULL)
    g_printerr ("%s %s\n", _("The path reaches the exit."), explanation);

  return MM_CLI_DONE;
}

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmParsedMaze) maze = NULL;
  g_autoptr (MmMazeCheck) check = NULL;
  g_autoptr (MmMazeAnswer) answer = NULL;
  MmCliStatus status;

  if (g_str_equal (operands[0], "-") && g_str_equal (operands[1], "-"))
    {
      mm_cli_set_error (error, _("Only one of the two files can be standard input."));
      return MM_CLI_BAD_INPUT;
    }

  if ((maze = mm_cli_maze_read (operands[0], TRUE, error)) == NULL ||
      (answer = read_answer (operands[1], maze->grid, error)) == NULL)
    return MM_CLI_BAD_INPUT;

  check = mm_maze_check_new (maze->grid, answer->cells);
  status = mm_cli_maze_report_check (maze->grid, check);
  if (answer->line > 0)
    printf ("line: %u\n", answer->line);
  if (answer->note != NULL)
    g_printerr ("%s\n", answer->note);

  return status;
}

const MmCliCommand mm_cli_maze_check = {
  .game = "maze",
  .name = "check",
  .operands = N_("FILE PATH_FILE"),
  .n_operands = 2,
  .summary = N_("Check a list of cells against a maze"),
  .example = "maze.py path.txt",
  .options = { mm_cli_maze_input_options },
  .run = run,
};
