/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "mm-progress.h"

/* These functions turn a picture file into pixels, and refuse one that is too large or cut short.
 */

typedef struct
{
  int max_megapixels;
  int max_side;
  int vector_side; /* the longer side at which an SVG is rendered, or 0 for its own size */
} MmPictureLimits;

/* Returns gdk-pixbuf's name for the format of @bytes, to free with g_free(), or NULL if they are
 * not a picture. */
char *mm_picture_find_format (GBytes *bytes);

/* Checks what can be known without decoding. It fails with MM_READ_ERROR. */
gboolean mm_picture_check (GBytes *bytes, const MmPictureLimits *limits, GError **error);

/* Decodes @bytes, which have a format and have passed the check, and turns the picture upright.
 * Returns NULL with MM_READ_ERROR or G_IO_ERROR_CANCELLED. @progress, which may be NULL, runs to
 * one half. */
GdkPixbuf *mm_picture_decode (GBytes *bytes,
                              const MmPictureLimits *limits,
                              MmProgress *progress,
                              GError **error);
