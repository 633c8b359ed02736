/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The little of PNG that Cairo and gdk-pixbuf do not offer: writing in bands, and compressed text.
 */

#include "mm-png.h"

#include <string.h>

#include "mm-file.h"

#define SIGNATURE "\x89PNG\r\n\x1a\n"
#define SIGNATURE_SIZE 8
#define CHUNK_OVERHEAD 12 /* length, type and checksum */
#define BUFFER_SIZE 65536
#define COMPRESSION_LEVEL 4

struct _MmPngWriter
{
  GByteArray *file;
  GByteArray *pixels; /* compressed, and not yet in a chunk */
  GConverter *compressor;
  gsize width;
};

typedef struct
{
  const guint8 *type;
  const guint8 *data;
  gsize size;
} Chunk;

static guint32
compute_crc (const guint8 *data, gsize size)
{
  guint32 table[256];
  guint32 crc = G_MAXUINT32;

  for (guint32 byte = 0; byte < G_N_ELEMENTS (table); byte++)
    {
      table[byte] = byte;
      for (int bit = 0; bit < 8; bit++)
        table[byte] = (table[byte] >> 1) ^ (table[byte] & 1 ? 0xedb88320 : 0);
    }

  for (gsize i = 0; i < size; i++)
    crc = table[(crc ^ data[i]) & 0xff] ^ (crc >> 8);

  return ~crc;
}

static void
append_number (GByteArray *out, guint32 number)
{
  guint32 big_endian = GUINT32_TO_BE (number);

  g_byte_array_append (out, (const guint8 *) &big_endian, sizeof big_endian);
}

/* Moves @data into a chunk of @file. */
static void
append_chunk (GByteArray *file, const char *type, GByteArray *data)
{
  guint start = file->len + 4;

  append_number (file, data->len);
  g_byte_array_append (file, (const guint8 *) type, 4);
  if (data->len > 0)
    g_byte_array_append (file, data->data, data->len);
  append_number (file, compute_crc (file->data + start, file->len - start));
  g_byte_array_set_size (data, 0);
}

static GConverter *
new_compressor (void)
{
  return G_CONVERTER (g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, COMPRESSION_LEVEL));
}

static void
compress (GConverter *compressor, const guint8 *data, gsize size, gboolean last, GByteArray *out)
{
  GConverterResult result = G_CONVERTER_CONVERTED;

  while (result == G_CONVERTER_CONVERTED && (size > 0 || last))
    {
      guint8 buffer[BUFFER_SIZE];
      gsize read = 0;
      gsize written = 0;

      result = g_converter_convert (compressor, data, size, buffer, sizeof buffer,
                                    last ? G_CONVERTER_INPUT_AT_END : G_CONVERTER_NO_FLAGS, &read,
                                    &written, NULL);
      g_byte_array_append (out, buffer, (guint) written);
      data += read;
      size -= read;
    }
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

MmPngWriter *
mm_png_writer_new (int width, int height)
{
  static const guint8 eight_bit_rgb[] = { 8, 2, 0, 0, 0 };
  g_autoptr (GByteArray) header = g_byte_array_new ();
  MmPngWriter *self = g_new (MmPngWriter, 1);

  *self =
      (MmPngWriter){ g_byte_array_new (), g_byte_array_new (), new_compressor (), (gsize) width };

  append_number (header, (guint32) width);
  append_number (header, (guint32) height);
  g_byte_array_append (header, eight_bit_rgb, sizeof eight_bit_rgb);
  g_byte_array_append (self->file, (const guint8 *) SIGNATURE, SIGNATURE_SIZE);
  append_chunk (self->file, "IHDR", header);

  return self;
}

void
mm_png_writer_free (MmPngWriter *self)
{
  g_clear_pointer (&self->file, g_byte_array_unref);
  g_byte_array_unref (self->pixels);
  g_object_unref (self->compressor);
  g_free (self);
}

void
mm_png_writer_add_text (MmPngWriter *self, const char *keyword, GBytes *text)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  g_autoptr (GConverter) compressor = new_compressor ();

  g_byte_array_append (data, (const guint8 *) keyword, (guint) strlen (keyword));
  g_byte_array_append (data, (const guint8[]){ 0, 0 }, 2); /* its end, and the only method */
  compress (compressor, g_bytes_get_data (text, NULL), g_bytes_get_size (text), TRUE, data);
  append_chunk (self->file, "zTXt", data);
}

void
mm_png_writer_add_rows (MmPngWriter *self, cairo_surface_t *band, int rows)
{
  gsize stride = (gsize) cairo_image_surface_get_stride (band);
  g_autofree guint8 *line = g_malloc0 (1 + 3 * self->width); /* first, a 0 for no filter */

  cairo_surface_flush (band);
  for (gsize y = 0; y < (gsize) rows; y++)
    {
      const guint32 *pixels = (gconstpointer) (cairo_image_surface_get_data (band) + y * stride);

      for (gsize x = 0; x < self->width; x++)
        {
          line[1 + 3 * x] = (guint8) (pixels[x] >> 16);
          line[2 + 3 * x] = (guint8) (pixels[x] >> 8);
          line[3 + 3 * x] = (guint8) pixels[x];
        }
      compress (self->compressor, line, 1 + 3 * self->width, FALSE, self->pixels);
    }

  if (self->pixels->len >= BUFFER_SIZE)
    append_chunk (self->file, "IDAT", self->pixels);
}

GBytes *
mm_png_writer_finish (MmPngWriter *self)
{
  compress (self->compressor, (const guint8 *) "", 0, TRUE, self->pixels);
  append_chunk (self->file, "IDAT", self->pixels);
  append_chunk (self->file, "IEND", self->pixels);

  return g_byte_array_free_to_bytes (g_steal_pointer (&self->file));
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
