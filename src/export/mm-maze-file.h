/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads and writes maze files of every kind, by handing each to its text or picture format. */

#pragma once

#include "mm-maze-figure.h"
#include "mm-maze-format.h"

/* Reads a maze file of any kind, text or picture. @options, which may be NULL, overrule the guess.
 * Returns one MmParsedMaze or more, or NULL with MM_READ_ERROR or G_IO_ERROR_CANCELLED. */
GPtrArray *mm_maze_file_parse (GBytes *bytes,
                               const MmMazeReadOptions *options,
                               MmProgress *progress,
                               GError **error);

/* Fails, listing the extensions that can be written, unless @file_name ends in one. */
gboolean mm_maze_file_check_name (const char *file_name, GError **error);

/* Tells whether a file called @file_name would open again as the maze that was written to it. */
gboolean mm_maze_file_reopens (const char *file_name);

/* Returns @figure in the format that the extension of @file_name stands for, or NULL. */
GBytes *mm_maze_file_encode (const MmMazeFigure *figure,
                             const char *file_name,
                             MmProgress *progress,
                             GError **error);
