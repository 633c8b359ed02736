/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <gio/gio.h>

G_BEGIN_DECLS

/* Writes a PNG a band of rows at a time, so that no surface need hold the whole picture. */
typedef struct _MmPngWriter MmPngWriter;

MmPngWriter *mm_png_writer_new (int width, int height);
void mm_png_writer_free (MmPngWriter *self);

/* Adds @text as a compressed text chunk. Call it before adding rows. */
void mm_png_writer_add_text (MmPngWriter *self, const char *keyword, GBytes *text);

/* Adds the first @rows rows of @band, an RGB24 image surface as wide as the picture. */
void mm_png_writer_add_rows (MmPngWriter *self, cairo_surface_t *band, int rows);

/* Returns the file, once all its rows have been added. */
GBytes *mm_png_writer_finish (MmPngWriter *self);

/* Tells whether the chunks of the PNG @file run whole to the last. */
gboolean mm_png_is_complete (GBytes *file);

/* Returns the compressed text called @keyword in the PNG @file; or NULL if there is none, or if it
 * is damaged or longer than @limit. */
GBytes *mm_png_get_text (GBytes *file, const char *keyword, gsize limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmPngWriter, mm_png_writer_free)

G_END_DECLS
