/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-cli.h"
#include "mm-maze-check.h"
#include "mm-maze-file.h"

/* The options --name, --from, --to, --wall, --start-symbol and --exit-symbol. */
extern const GOptionEntry mm_cli_maze_input_options[];

/* Reads the maze in the file @argument as those options say, and reports on standard error what was
 * guessed and which other mazes the file holds. A missing start or exit is an error if @needs_ends,
 * and is only reported otherwise. */
MmParsedMaze *mm_cli_maze_read (const char *argument, gboolean needs_ends, GError **error);

/* Prints the keys of `maze check` for a path through @grid, and returns that command's status. */
MmCliStatus mm_cli_maze_report_check (const MmMazeGrid *grid, const MmMazeCheck *check);

/* Writes @figure to the file @argument, in the format of its extension. Before long work, check the
 * name with mm_maze_file_check_name(). */
gboolean mm_cli_maze_write (const char *argument, const MmMazeFigure *figure, GError **error);
