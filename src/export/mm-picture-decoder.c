/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mm-picture-decoder.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

#include "mm-picture-header.h"
#include "mm-read-error.h"

/* Small, since a maze compresses so well that a few kilobytes are millions of pixels. */
#define FEED_SIZE 4096
#define SNIFF_SIZE 1024

/* How the pictures that are text begin: SVG, XPM, and Netpbm with its line of two numbers. */
#define TEXT_PICTURE "\\A(\\s*<[?!s]|/\\* XPM|P[1-6]\\s+(#.*\\n)*[1-9]\\d*\\s[1-9]\\d*\\r?\\n)"

typedef struct
{
  const MmPictureLimits *limits;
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
check_size (const MmPictureLimits *limits,
            guint64 width,
            guint64 height,
            guint64 max_pixels,
            GError **error)
{
  gboolean sides_fit = MAX (width, height) <= (guint) limits->max_side;

  if (sides_fit && width * height > max_pixels)
    set_cut_short (error);
  else if (!sides_fit || width * height > limits->max_megapixels * (guint64) 1000000)
    g_set_error (
        error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE,
        _("The picture is too large: the limit is %d million pixels, and %d pixels a side. Scale it down or crop it."),
        limits->max_megapixels, limits->max_side);
  else
    return TRUE;

  return FALSE;
}

/* This limits the formats whose header is not read here. A size of 0 asks the loader to give up. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
  const MmPictureLimits *limits = decoding->limits;
  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format (loader);
  double scale = (double) limits->vector_side / MAX (width, height);

  if (decoding->refusal != NULL ||
      !check_size (limits, (guint) width, (guint) height, G_MAXUINT64, &decoding->refusal))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (limits->vector_side > 0 && format != NULL && gdk_pixbuf_format_is_scalable (format))
    gdk_pixbuf_loader_set_size (loader, MAX (1, (int) (width * scale)),
                                MAX (1, (int) (height * scale)));
}

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, Decoding *decoding)
{
  decoding->rows_decoded += MIN (height, decoding->limits->max_side - decoding->rows_decoded);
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

char *
mm_picture_find_format (GBytes *bytes)
{
  MmPictureHeader header;

  return mm_picture_header_read (&header, bytes) ? g_strdup (header.loader)
                                                 : find_other_loader (bytes);
}

gboolean
mm_picture_check (GBytes *bytes, const MmPictureLimits *limits, GError **error)
{
  MmPictureHeader header;

  if (!mm_picture_header_read (&header, bytes))
    return TRUE;
  if (!check_size (limits, header.width, header.height, header.max_pixels, error))
    return FALSE;
  if (header.is_cut_short)
    set_cut_short (error);

  return !header.is_cut_short;
}

GdkPixbuf *
mm_picture_decode (GBytes *bytes,
                   const MmPictureLimits *limits,
                   MmProgress *progress,
                   GError **error)
{
  Decoding decoding = { .limits = limits };
  g_autofree char *format = mm_picture_find_format (bytes);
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
