/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "mm-cli-maze-input.h"
#include "mm-maze-difficulty.h"

static MmCliStatus
run (char **operands, GError **error)
{
  g_autoptr (MmParsedMaze) maze = mm_cli_maze_read (operands[0], FALSE, error);
  char difficulty[G_ASCII_DTOSTR_BUF_SIZE];
  MmMazeFigures figures;

  if (maze == NULL || !mm_maze_measure (maze->grid, &figures, NULL, error))
    return MM_CLI_BAD_INPUT;

  printf ("rooms: %u\n", figures.rooms);
  if (figures.has_solution)
    printf ("moves: %u\n", figures.moves);
  else
    printf ("moves: none\n");
  printf ("dead-ends: %u\njunctions: %u\nwrong-turns: %u\ndifficulty: %s\n", figures.dead_ends,
          figures.junctions, figures.wrong_turns,
          g_ascii_formatd (difficulty, sizeof difficulty, "%.1f", figures.difficulty));

  return MM_CLI_DONE;
}

const MmCliCommand mm_cli_maze_info = {
  .game = "maze",
  .name = "info",
  .operands = N_("FILE"),
  .n_operands = 1,
  .summary = N_("Count a maze’s rooms and dead ends, and measure its difficulty"),
  .example = "maze.json",
  .options = { mm_cli_maze_input_options },
  .run = run,
};
