/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The folding of pictures. The first two bytes are a width and a zoom, and the rest grey pixels. */

#include <string.h>

#include "mm-maze-pixels.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  gsize width = size > 2 ? 1 + data[0] % 64 : 1;
  gsize height = size > 2 ? MIN ((size - 2) / width, 64) : 0;
  g_autofree guint8 *rgba = NULL;
  g_autoptr (MmParsedMaze) reading = NULL;
  g_autoptr (GError) error = NULL;
  gsize zoom;

  if (height == 0)
    return 0;

  zoom = 1 + data[1] % 4;
  rgba = g_malloc (4 * width * height * zoom * zoom);
  for (gsize y = 0; y < height * zoom; y++)
    for (gsize x = 0; x < width * zoom; x++)
      memset (rgba + 4 * (y * width * zoom + x), data[2 + y / zoom * width + x / zoom], 4);

  reading = mm_maze_read_pixels (&(MmPixels){ rgba, (int) (width * zoom), (int) (height * zoom),
                                              4 * width * zoom, 3 + data[1] / 128 },
                                 NULL, &error);
  g_assert_true ((reading == NULL) == (error != NULL));

  return 0;
}
