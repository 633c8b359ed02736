/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <gio/gio.h>

#define MM_PNG_BAND_ROWS 256

/* A picture that is painted a band of rows at a time, so that no surface need hold all of it. */
typedef struct
{
  int width;
  int height;
  const char *keyword; /* the name of a text chunk to add */
  const char *text;    /* the content of that chunk, which is compressed */

  /* Paints the rows from @top on in @band, an RGB24 surface of MM_PNG_BAND_ROWS rows. */
  gboolean (*paint) (cairo_surface_t *band, int top, gpointer data, GError **error);
  gpointer data;
} MmPngSource;

/* Returns @source as a PNG file that ends with a checksum of itself, or NULL. */
GBytes *mm_png_write (const MmPngSource *source, GError **error);

/* Tells whether the PNG @file is just as mm_png_write() returned it. */
gboolean mm_png_is_unedited (GBytes *file);

/* Tells whether the PNG @file has all its chunks in full, up to the closing one. */
gboolean mm_png_is_complete (GBytes *file);

/* Returns the compressed text called @keyword in the PNG @file; or NULL if there is none, or if it
 * is damaged or longer than @limit. */
GBytes *mm_png_get_text (GBytes *file, const char *keyword, gsize limit);
