/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The headers of pictures, and the walk through a PNG's chunks. Decoding is gdk-pixbuf's work. */

#include "mm-file.h"
#include "mm-maze-picture.h"
#include "mm-png.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GBytes) text = mm_png_get_text (bytes, MM_MAZE_PNG_KEYWORD, MM_MEBIBYTE);

  g_assert_true (text == NULL || g_bytes_get_size (text) <= MM_MEBIBYTE);
  mm_maze_is_picture (bytes);
  mm_png_is_complete (bytes);
  mm_png_is_unedited (bytes);

  return 0;
}
