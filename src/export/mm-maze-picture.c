/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-picture.h"

#include "mm-maze-export.h"
#include "mm-maze-format.h"
#include "mm-maze-pixels.h"
#include "mm-picture-decoder.h"
#include "mm-png.h"

#define MAX_GRID_TEXT (160 * (gsize) 1024 * 1024)

static const MmPictureLimits limits = { .max_megapixels = MM_MAZE_MAX_PICTURE_MEGAPIXELS,
                                        .max_side = MM_MAZE_MAX_PICTURE_SIDE };

/* Returns the maze that a PNG showed when this program exported it, or NULL. */
static MmParsedMaze *
read_embedded_grid (GBytes *bytes, MmProgress *progress)
{
  g_autoptr (GBytes) text = mm_png_get_text (bytes, MM_MAZE_PNG_KEYWORD, MAX_GRID_TEXT);
  g_autoptr (GPtrArray) mazes =
      text != NULL ? mm_maze_read_text (text, NULL, progress, NULL) : NULL;

  return mazes != NULL ? g_ptr_array_steal_index (mazes, 0) : NULL;
}

static MmParsedMaze *
read_pixbuf (GdkPixbuf *pixbuf, const MmParsedMaze *embedded, MmProgress *progress, GError **error)
{
  MmPixels pixels = { .data = gdk_pixbuf_read_pixels (pixbuf),
                      .width = gdk_pixbuf_get_width (pixbuf),
                      .height = gdk_pixbuf_get_height (pixbuf),
                      .stride = (gsize) gdk_pixbuf_get_rowstride (pixbuf),
                      .channels = gdk_pixbuf_get_n_channels (pixbuf) };
  MmPictureOriginal original;
  gboolean is_export =
      embedded != NULL && embedded->grid->tiling == NULL &&
      mm_maze_export_find_original (embedded->grid, pixels.width, pixels.height, &original);

  return mm_maze_read_pixels (&pixels, is_export ? &original : NULL, progress, error);
}

gboolean
mm_maze_is_picture (GBytes *bytes)
{
  g_autofree char *format = mm_picture_find_format (bytes);

  return format != NULL;
}

MmParsedMaze *
mm_maze_read_picture (GBytes *bytes, MmProgress *progress, GError **error)
{
  g_autofree char *loader = mm_picture_find_format (bytes);
  g_autoptr (MmParsedMaze) embedded = NULL;
  g_autoptr (GdkPixbuf) pixbuf = NULL;

  g_return_val_if_fail (loader != NULL, NULL);

  if (!mm_picture_check (bytes, &limits, error))
    return NULL;

  if (g_str_equal (loader, "png"))
    embedded = read_embedded_grid (bytes, progress);
  if (embedded != NULL && mm_png_is_unedited (bytes))
    return g_steal_pointer (&embedded);

  pixbuf = mm_picture_decode (bytes, &limits, progress, error);
  return pixbuf != NULL ? read_pixbuf (pixbuf, embedded, progress, error) : NULL;
}
