/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-maze-picture.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <string.h>

#include "mm-maze-format.h"
#include "mm-maze-pixels.h"
#include "mm-png.h"
#include "mm-read-error.h"

/* Small, since a maze compresses so well that a few kilobytes are millions of pixels. */
#define FEED_SIZE 4096
#define MIN_FILE_SIZE 26
#define JPEG_FIRST_SEGMENT 0xc0
#define JPEG_FIRST_RESTART 0xd0
#define JPEG_END 0xd9
#define MAX_GRID_TEXT (96 * (gsize) 1024 * 1024)

typedef struct
{
  const char *loader;
  const char *magic;
  guint64 max_pixels_a_byte; /* that the format's compression can reach */

  /* For loaders that fill in what a file lacks; else NULL. */
  gboolean (*is_complete) (GBytes *file);
} Kind;

/* Looks for the marker that ends the picture. Its two bytes mean nothing inside a segment, which
 * may hold a thumbnail, nor after the end, where telephones put a film. */
static gboolean
jpeg_is_complete (GBytes *file)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (file, &size);

  for (gsize at = 1; at < size; at++)
    {
      guint8 marker = data[at];

      if (data[at - 1] != 0xff || marker < JPEG_FIRST_SEGMENT || marker == 0xff)
        continue;
      if (marker == JPEG_END)
        return TRUE;

      /* The restarts and the start of the picture are bare; the others give their length. */
      if ((marker < JPEG_FIRST_RESTART || marker > JPEG_END) && at + 2 < size)
        at += 1 + (gsize) data[at + 1] * 256 + data[at + 2];
    }

  return FALSE;
}

static const Kind png = { "png", "\x89PNG\r\n\x1a\n", 8256, mm_png_is_complete };
static const Kind jpeg = { "jpeg", "\xff\xd8\xff", 1024, jpeg_is_complete };
static const Kind bmp = { "bmp", "BM", 128 };

typedef struct
{
  guint64 max_pixels;
  GError *refusal;
  int rows_decoded;
} Decoding;

static const Kind *
find_kind (GBytes *bytes)
{
  const Kind *const kinds[] = { &png, &jpeg, &bmp };
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  /* A text may begin with "BM" too, but has no zeros. */
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (size >= strlen (kinds[i]->magic) &&
        memcmp (data, kinds[i]->magic, strlen (kinds[i]->magic)) == 0 &&
        (kinds[i] != &bmp || memchr (data, 0, MIN (size, MIN_FILE_SIZE)) != NULL))
      return kinds[i];

  return NULL;
}

static void
set_cut_short (GError **error)
{
  g_set_error_literal (
      error, MM_READ_ERROR, MM_READ_ERROR_INVALID,
      _ ("The picture is cut short: the file holds less than its header promises."));
}

/* Runs before any memory is taken for the pixels. A size of 0 makes the loader give up. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
  if (decoding->refusal != NULL)
    return;

  if (width > MM_MAZE_MAX_PICTURE_SIDE || height > MM_MAZE_MAX_PICTURE_SIDE)
    g_set_error (&decoding->refusal, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE,
                 _ ("The picture is too large: the limit is %d pixels a side."),
                 MM_MAZE_MAX_PICTURE_SIDE);
  else if ((guint64) width * (guint64) height > decoding->max_pixels)
    set_cut_short (&decoding->refusal);

  if (decoding->refusal != NULL)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, Decoding *decoding)
{
  decoding->rows_decoded += MIN (height, MM_MAZE_MAX_PICTURE_SIDE - decoding->rows_decoded);
}

static gboolean
feed (GdkPixbufLoader *loader,
      GBytes *bytes,
      Decoding *decoding,
      MmProgress *progress,
      GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  gboolean written = TRUE;

  for (gsize at = 0; at < size && decoding->refusal == NULL && written; at += FEED_SIZE)
    if (mm_progress_update (progress, 0.5 * (double) at / (double) size, &decoding->refusal))
      written = gdk_pixbuf_loader_write (loader, data + at, MIN (FEED_SIZE, size - at), error);

  return gdk_pixbuf_loader_close (loader, written ? error : NULL) && written;
}

static void
set_unreadable (GError **error, const char *cause)
{
  /* Translators: %s is the reason that the picture library gives. */
  g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_INVALID, _ ("The picture cannot be read: %s"),
               cause);
}

/* Turning takes a second copy of the pixels. */
static GdkPixbuf *
turn_upright (GdkPixbuf *pixbuf, GError **error)
{
  GdkPixbuf *upright = gdk_pixbuf_apply_embedded_orientation (pixbuf);

  if (upright == NULL)
    set_unreadable (error, g_strerror (ENOMEM));

  return upright;
}

static GdkPixbuf *
decode (GBytes *bytes, const Kind *kind, MmProgress *progress, GError **error)
{
  Decoding decoding = { .max_pixels = g_bytes_get_size (bytes) * kind->max_pixels_a_byte };
  g_autoptr (GError) cause = NULL;
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (kind->loader, &cause);
  GdkPixbuf *pixbuf = NULL;

  if (loader != NULL)
    {
      g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &decoding);
      g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), &decoding);
      if (feed (loader, bytes, &decoding, progress, &cause))
        pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);
    }

  if (decoding.refusal != NULL)
    g_propagate_error (error, decoding.refusal);
  else if (cause != NULL)
    set_unreadable (error, cause->message);
  else if (pixbuf == NULL || decoding.rows_decoded < gdk_pixbuf_get_height (pixbuf))
    set_cut_short (error);
  else
    return turn_upright (pixbuf, error);

  return NULL;
}

static MmParsedMaze *
read_embedded_grid (GBytes *text, MmProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) mazes = mm_maze_read_text (text, NULL, progress, error);

  return mazes != NULL ? g_ptr_array_steal_index (mazes, 0) : NULL;
}

gboolean
mm_maze_is_picture (GBytes *bytes)
{
  return find_kind (bytes) != NULL;
}

MmParsedMaze *
mm_maze_read_picture (GBytes *bytes, MmProgress *progress, GError **error)
{
  const Kind *kind = find_kind (bytes);
  g_autoptr (GBytes) text = NULL;
  g_autoptr (GdkPixbuf) pixbuf = NULL;

  g_return_val_if_fail (kind != NULL, NULL);

  if (kind == &png && (text = mm_png_get_text (bytes, MM_MAZE_PNG_KEYWORD, MAX_GRID_TEXT)) != NULL)
    return read_embedded_grid (text, progress, error);

  pixbuf = decode (bytes, kind, progress, error);
  if (pixbuf == NULL)
    return NULL;

  if (kind->is_complete != NULL && !kind->is_complete (bytes))
    {
      set_cut_short (error);
      return NULL;
    }

  return mm_maze_read_pixels (
      &(MmPixels){ gdk_pixbuf_read_pixels (pixbuf), gdk_pixbuf_get_width (pixbuf),
                   gdk_pixbuf_get_height (pixbuf), (gsize) gdk_pixbuf_get_rowstride (pixbuf),
                   gdk_pixbuf_get_n_channels (pixbuf) },
      progress, error);
}
