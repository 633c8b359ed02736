/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stdio.h>

#include "mm-parsed-maze.h"
#include "mm-text-source.h"

/* The line that the writers put first when the rules for guessing would give another maze. */
#define MM_MAZE_EXACT_NOTE "# exact: 0 = free | 1 = wall | 2 = start | 3 = exit"

/* A way of writing a maze as text. */
typedef struct
{
  const char *name;      /* marked with N_() */
  const char *extension; /* without the dot */

  gboolean holds_rooms; /* it is for mazes with a tiling, and the others are for blocks */

  /* Returns text that reads back as exactly @grid, which is of that kind. @name may be NULL. */
  GBytes *(*write) (const MmMazeGrid *grid, const char *name);
} MmMazeFormat;

extern const MmMazeFormat mm_maze_format_python;
extern const MmMazeFormat mm_maze_format_digits;
extern const MmMazeFormat mm_maze_format_csv;

extern const MmMazeFormat mm_maze_format_json;

/* Every format that can be written, then NULL. */
extern const MmMazeFormat *const mm_maze_formats[];

/* Prints the text of mm_maze_format_digits a few rows at a time, without the memory for all of it.
 * A failure is left in the error indicator of @file. */
void mm_maze_print_digits (const MmMazeGrid *grid, FILE *file);

/* Reads the mazes in text of any layout. @symbols, which may be NULL, overrule the guess. Returns
 * one MmParsedMaze or more, or NULL with MM_READ_ERROR or G_IO_ERROR_CANCELLED. */
GPtrArray *mm_maze_read_source (MmTextSource *source, const MmMazeSymbols *symbols, GError **error);

/* As mm_maze_read_source(), for text that is not decoded yet. @options may be NULL. */
GPtrArray *mm_maze_read_text (GBytes *bytes,
                              const MmMazeReadOptions *options,
                              MmProgress *progress,
                              GError **error);
