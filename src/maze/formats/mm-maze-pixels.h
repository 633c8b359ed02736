/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-parsed-maze.h"
#include "mm-progress.h"

G_BEGIN_DECLS

#define MM_MAZE_MAX_PICTURE_SIDE 20000 /* pixels */

/* A decoded picture: red, green, blue and perhaps alpha, a byte each, not premultiplied. */
typedef struct
{
  const guint8 *data;
  int width;
  int height;
  gsize stride;
  int channels; /* 3 or 4 */
} MmPixels;

/* Reads the maze in a picture, where dark is wall. It reports the second half of @progress, the
 * first being the decoding. Returns NULL with MM_READ_ERROR or G_IO_ERROR_CANCELLED. */
MmParsedMaze *mm_maze_read_pixels (const MmPixels *pixels, MmProgress *progress, GError **error);

G_END_DECLS
