/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes a PNG in bands with libpng, and reads a file's chunks without decoding its pixels. Cairo
 * and gdk-pixbuf can do neither. */

#include "mm-png.h"

#include <glib/gi18n.h>
#include <png.h>
#include <string.h>

#include "mm-file.h"

#define SIGNATURE_SIZE 8
#define CHUNK_HEADER 8    /* length and type */
#define CHUNK_OVERHEAD 12 /* with the CRC */
#define COMPRESSION_LEVEL 4
#define CHECKSUM_KEYWORD "mines-and-mazes-sha256"

typedef struct
{
  const guint8 *type;
  const guint8 *data;
  gsize size;
} Chunk;

static void
append_to_file (png_structp png, png_bytep data, size_t size)
{
  g_byte_array_append (png_get_io_ptr (png), data, (guint) size);
}

static void
flush_nothing (png_structp png)
{
}

static void
add_text (png_structp png, png_infop info, const char *keyword, const char *text, int compression)
{
  png_set_text (
      png, info,
      &(png_text){ .compression = compression, .key = (char *) keyword, .text = (char *) text }, 1);
}

/* libpng leaves this function by a jump if it fails, so the function must own nothing. */
static gboolean
write_chunks (png_structp png,
              png_infop info,
              const MmPngSource *source,
              cairo_surface_t *band,
              GError **error)
{
  GByteArray *file = png_get_io_ptr (png);
  gsize stride = (gsize) cairo_image_surface_get_stride (band);
  char checksum[65];
  char *digest;

  png_set_IHDR (png, info, (guint) source->width, (guint) source->height, 8, PNG_COLOR_TYPE_RGB,
                PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_filter (png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
  png_set_compression_level (png, COMPRESSION_LEVEL);
  png_set_text_compression_level (png, COMPRESSION_LEVEL);
  add_text (png, info, source->keyword, source->text, PNG_TEXT_COMPRESSION_zTXt);
  png_write_info (png, info);

  /* Cairo keeps a pixel as the number 0x00RRGGBB. */
  png_set_filler (png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr (png);

  for (int y = 0; y < source->height; y++)
    {
      if (y % MM_PNG_BAND_ROWS == 0 && !source->paint (band, y, source->data, error))
        return FALSE;

      cairo_surface_flush (band);
      png_write_row (png,
                     cairo_image_surface_get_data (band) + (gsize) (y % MM_PNG_BAND_ROWS) * stride);
    }

  digest = g_compute_checksum_for_data (G_CHECKSUM_SHA256, file->data, file->len);
  g_strlcpy (checksum, digest, sizeof checksum);
  g_free (digest);
  add_text (png, info, CHECKSUM_KEYWORD, checksum, PNG_TEXT_COMPRESSION_NONE);
  png_write_end (png, info);
  return TRUE;
}

static gboolean
fail_for_memory (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                       _("There is not enough memory for this picture."));
  return FALSE;
}

static gboolean
write_or_fail (png_structp png,
               png_infop info,
               const MmPngSource *source,
               cairo_surface_t *band,
               GError **error)
{
  if (setjmp (png_jmpbuf (png)) != 0)
    return fail_for_memory (error);

  return write_chunks (png, info, source, band, error);
}

GBytes *
mm_png_write (const MmPngSource *source, GError **error)
{
  g_autoptr (GByteArray) file = g_byte_array_new ();
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  cairo_surface_t *band =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, source->width, MM_PNG_BAND_ROWS);
  gboolean written;

  png_set_write_fn (png, file, append_to_file, flush_nothing);
  written = info != NULL ? write_or_fail (png, info, source, band, error) : fail_for_memory (error);
  png_destroy_write_struct (&png, &info);
  cairo_surface_destroy (band);

  return written ? g_byte_array_free_to_bytes (g_steal_pointer (&file)) : NULL;
}

/* Moves to the next chunk of @file, or from a zeroed one to the first. */
static gboolean
next_chunk (GBytes *file, Chunk *chunk)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (file, &size);
  gsize at = chunk->data != NULL ? (gsize) (chunk->data - data) + chunk->size + 4 : SIGNATURE_SIZE;
  guint32 length;

  if (size < at + CHUNK_OVERHEAD)
    return FALSE;

  memcpy (&length, data + at, sizeof length);
  *chunk = (Chunk){ data + at + 4, data + at + 8, GUINT32_FROM_BE (length) };

  return chunk->size <= size - at - CHUNK_OVERHEAD;
}

gboolean
mm_png_is_unedited (GBytes *file)
{
  const guint8 *start = g_bytes_get_data (file, NULL);

  for (Chunk chunk = { 0 }; next_chunk (file, &chunk);)
    if (memcmp (chunk.type, "tEXt", 4) == 0 && chunk.size > sizeof CHECKSUM_KEYWORD &&
        memcmp (chunk.data, CHECKSUM_KEYWORD, sizeof CHECKSUM_KEYWORD) == 0)
      {
        g_autofree char *stated = g_strndup ((const char *) chunk.data + sizeof CHECKSUM_KEYWORD,
                                             chunk.size - sizeof CHECKSUM_KEYWORD);
        g_autofree char *found = g_compute_checksum_for_data (
            G_CHECKSUM_SHA256, start, (gsize) (chunk.data - start) - CHUNK_HEADER);

        return g_str_equal (stated, found) && next_chunk (file, &chunk) &&
               memcmp (chunk.type, "IEND", 4) == 0;
      }

  return FALSE;
}

gboolean
mm_png_is_complete (GBytes *file)
{
  for (Chunk chunk = { 0 }; next_chunk (file, &chunk);)
    if (memcmp (chunk.type, "IEND", 4) == 0)
      return TRUE;

  return FALSE;
}

GBytes *
mm_png_get_text (GBytes *file, const char *keyword, gsize limit)
{
  gsize prefix = strlen (keyword) + 2;

  for (Chunk chunk = { 0 }; next_chunk (file, &chunk);)
    if (memcmp (chunk.type, "zTXt", 4) == 0 && chunk.size > prefix &&
        memcmp (chunk.data, keyword, prefix - 1) == 0)
      {
        g_autoptr (GZlibDecompressor) decompressor =
            g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
        g_autoptr (GInputStream) packed = g_memory_input_stream_new_from_data (
            chunk.data + prefix, (gssize) (chunk.size - prefix), NULL);
        g_autoptr (GInputStream) text =
            g_converter_input_stream_new (packed, G_CONVERTER (decompressor));

        return mm_file_read_stream (text, limit, NULL, NULL);
      }

  return NULL;
}
