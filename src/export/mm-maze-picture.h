/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decodes a picture file, and hands its pixels to the reader in maze/formats/pictures. */

#pragma once

#include "mm-parsed-maze.h"
#include "mm-progress.h"

/* The text chunk in which an exported PNG holds its grid, as rows of digits or as JSON. */
#define MM_MAZE_PNG_KEYWORD "mines-and-mazes-grid"

/* Tells whether @bytes is a picture: one of the common formats, or any that gdk-pixbuf can load. */
gboolean mm_maze_is_picture (GBytes *bytes);

/* Reads the maze in a picture file. Returns NULL with MM_READ_ERROR or G_IO_ERROR_CANCELLED. */
MmParsedMaze *mm_maze_read_picture (GBytes *bytes, MmProgress *progress, GError **error);
