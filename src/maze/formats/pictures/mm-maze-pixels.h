/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-parsed-maze.h"
#include "mm-picture-original.h"

/* The limits admit the largest export, of about 10,000 pixels a side, and an A3 scan at 600 dpi. */
#define MM_MAZE_MAX_PICTURE_SIDE 20000 /* pixels */
#define MM_MAZE_MAX_PICTURE_MEGAPIXELS 110

/* Reads the maze in a picture. @original is NULL unless this program exported the picture. It
 * reports the second half of @progress, the first being the decoding. Returns NULL with
 * MM_READ_ERROR or G_IO_ERROR_CANCELLED. */
MmParsedMaze *mm_maze_read_pixels (const MmPixels *pixels,
                                   const MmPictureOriginal *original,
                                   MmProgress *progress,
                                   GError **error);
