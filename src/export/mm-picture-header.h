/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What the bytes of a picture file say before any pixel is decoded. */
typedef struct
{
  const char *loader; /* gdk-pixbuf's name for the format */
  guint32 width;      /* 0 if it was not found */
  guint32 height;
  guint64 max_pixels; /* that a file of this length can hold */
  gboolean is_cut_short;
} MmPictureHeader;

/* Fills @self from @file. Returns FALSE unless the file begins as one of the common formats does:
 * PNG, JPEG, GIF, BMP, TIFF or WebP. */
gboolean mm_picture_header_read (MmPictureHeader *self, GBytes *file);
