/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The reading of pictures. The first three bytes are a width, a zoom and options, and each of the
 * rest is the colour of a block. */

#include <string.h>

#include "mm-maze-pixels.h"

#define HEADER_SIZE 3

static const guint8 colours[16][4] = {
  { 255, 255, 255, 255 }, { 0, 0, 0, 255 },       { 255, 255, 255, 255 }, { 0, 0, 0, 255 },
  { 255, 255, 255, 255 }, { 0, 0, 0, 255 },       { 255, 255, 255, 255 }, { 0, 0, 0, 255 },
  { 0, 200, 0, 255 },     { 220, 0, 0, 255 },     { 0, 0, 0, 0 },         { 40, 100, 220, 255 },
  { 90, 90, 90, 255 },    { 200, 200, 200, 255 }, { 0, 0, 0, 128 },       { 250, 240, 200, 255 },
};

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  int columns = size > HEADER_SIZE ? 1 + data[0] % 24 : 1;
  int rows = size > HEADER_SIZE ? (int) MIN ((size - HEADER_SIZE) / (gsize) columns, 24) : 0;
  g_autoptr (MmMazeGrid) grid = NULL;
  g_autofree guint8 *bytes = NULL;
  g_autoptr (MmParsedMaze) reading = NULL;
  g_autoptr (GError) error = NULL;
  MmPictureOriginal original;
  MmLatticeAxis *axes = original.lattice.axes;
  MmPixels pixels;

  if (rows == 0)
    return 0;

  grid = mm_maze_grid_new (rows, columns, MM_BLOCK_FREE);
  original = (MmPictureOriginal){ .grid = grid, .symbol_size = 1 + (data[2] >> 4) };
  axes[MM_AXIS_X] = (MmLatticeAxis){ .count = columns,
                                     .even = 1 + data[1] % 16 / 3.0,
                                     .odd = 1 + (data[1] >> 4) / 2.0 };
  axes[MM_AXIS_Y] = axes[MM_AXIS_X];
  axes[MM_AXIS_Y].count = rows;
  mm_maze_grid_set (grid, (MmMazeCell){ rows / 2, 0 }, data[2] / 4 % 4);

  pixels = (MmPixels){ .width = (int) mm_lattice_get_edge (&axes[MM_AXIS_X], columns),
                       .height = (int) mm_lattice_get_edge (&axes[MM_AXIS_Y], rows),
                       .channels = 3 + data[2] % 2 };
  pixels.stride = (gsize) pixels.width * (gsize) pixels.channels;
  pixels.data = bytes = g_malloc (pixels.stride * (gsize) pixels.height);
  for (int y = 0; y < pixels.height; y++)
    for (int x = 0; x < pixels.width; x++)
      {
        int block = mm_lattice_find_block (&axes[MM_AXIS_Y], y) * columns +
                    mm_lattice_find_block (&axes[MM_AXIS_X], x);

        memcpy (bytes + (gsize) (y * pixels.width + x) * (gsize) pixels.channels,
                colours[data[HEADER_SIZE + block] % 16], (gsize) pixels.channels);
      }

  reading = mm_maze_read_pixels (&pixels, data[2] & 2 ? &original : NULL, NULL, &error);
  g_assert_true ((reading == NULL) == (error != NULL));

  return 0;
}
