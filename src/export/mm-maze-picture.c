/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-picture.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <string.h>

#include "mm-maze-export.h"
#include "mm-maze-format.h"
#include "mm-maze-pixels.h"
#include "mm-picture-header.h"
#include "mm-png.h"
#include "mm-read-error.h"

/* Small, since a maze compresses so well that a few kilobytes are millions of pixels. */
#define FEED_SIZE 4096
#define SNIFF_SIZE 1024
#define MAX_GRID_TEXT (96 * (gsize) 1024 * 1024)

/* How the pictures that are text begin: SVG, XPM, and Netpbm with its line of two numbers. */
#define TEXT_PICTURE "\\A(\\s*<[?!s]|/\\* XPM|P[1-6]\\s+(#.*\\n)*[1-9]\\d*\\s[1-9]\\d*\\r?\\n)"

typedef struct
{
  GError *refusal;
  int rows_decoded;
} Decoding;

/* Returns the name of the installed loader for a less common format, or NULL. */
static char *
find_other_loader (GBytes *bytes)
{
  gsize size = MIN (g_bytes_get_size (bytes), SNIFF_SIZE);
  const char *data = g_bytes_get_data (bytes, NULL);
  g_autoptr (GSList) formats = NULL;
  g_autofree char *start = NULL;
  g_autofree char *type = NULL;

  if (size == 0)
    return NULL;

  /* Some formats are known by two letters, with which the title of a text maze may begin too. */
  start = g_strndup (data, size);
  if (strlen (start) == size && !g_regex_match_simple (TEXT_PICTURE, start, G_REGEX_RAW, 0))
    return NULL;

  type = g_content_type_guess (NULL, (const guchar *) data, size, NULL);
  formats = gdk_pixbuf_get_formats ();
  for (GSList *link = formats; link != NULL; link = link->next)
    {
      g_auto (GStrv) types = gdk_pixbuf_format_get_mime_types (link->data);

      if (g_strv_contains ((const char *const *) types, type))
        return gdk_pixbuf_format_get_name (link->data);
    }

  return NULL;
}

static void
set_cut_short (GError **error)
{
  g_set_error_literal (
      error, MM_READ_ERROR, MM_READ_ERROR_INVALID,
      _("The picture is cut short: the file holds less than its header promises."));
}

static gboolean
check_size (guint64 width, guint64 height, guint64 max_pixels, GError **error)
{
  gboolean sides_fit = MAX (width, height) <= MM_MAZE_MAX_PICTURE_SIDE;

  if (sides_fit && width * height > max_pixels)
    set_cut_short (error);
  else if (!sides_fit || width * height > MM_MAZE_MAX_PICTURE_MEGAPIXELS * (guint64) 1000000)
    g_set_error (
        error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE,
        _("The picture is too large: the limit is %d million pixels, and %d pixels a side. Scale it down or crop it."),
        MM_MAZE_MAX_PICTURE_MEGAPIXELS, MM_MAZE_MAX_PICTURE_SIDE);
  else
    return TRUE;

  return FALSE;
}

/* This limits the formats whose header is not read here. A size of 0 asks the loader to give up. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
  if (decoding->refusal != NULL ||
      !check_size ((guint) width, (guint) height, G_MAXUINT64, &decoding->refusal))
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
  g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_INVALID, _("The picture cannot be read: %s"),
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
decode (GBytes *bytes, const char *format, MmProgress *progress, GError **error)
{
  Decoding decoding = { 0 };
  g_autoptr (GError) cause = NULL;
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (format, &cause);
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
      embedded != NULL &&
      mm_maze_export_find_original (embedded->grid, pixels.width, pixels.height, &original);

  return mm_maze_read_pixels (&pixels, is_export ? &original : NULL, progress, error);
}

gboolean
mm_maze_is_picture (GBytes *bytes)
{
  g_autofree char *loader = NULL;
  MmPictureHeader header;

  if (mm_picture_header_read (&header, bytes))
    return TRUE;

  loader = find_other_loader (bytes);
  return loader != NULL;
}

MmParsedMaze *
mm_maze_read_picture (GBytes *bytes, MmProgress *progress, GError **error)
{
  MmPictureHeader header;
  g_autofree char *loader = mm_picture_header_read (&header, bytes) ? g_strdup (header.loader)
                                                                    : find_other_loader (bytes);
  g_autoptr (MmParsedMaze) embedded = NULL;
  g_autoptr (GdkPixbuf) pixbuf = NULL;

  g_return_val_if_fail (loader != NULL, NULL);

  if (!check_size (header.width, header.height, header.max_pixels, error))
    return NULL;

  if (header.is_cut_short)
    {
      set_cut_short (error);
      return NULL;
    }

  if (g_str_equal (loader, "png"))
    embedded = read_embedded_grid (bytes, progress);
  if (embedded != NULL && mm_png_is_unedited (bytes))
    return g_steal_pointer (&embedded);

  pixbuf = decode (bytes, loader, progress, error);
  return pixbuf != NULL ? read_pixbuf (pixbuf, embedded, progress, error) : NULL;
}
