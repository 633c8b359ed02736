/* SPDX-License-Identifier: GPL-3.0-or-later */

/* gdk-pixbuf tells a picture's size through a signal, but a loader need not stop when it is asked
 * to, and some fill in what a truncated file lacks. So the size of the common formats is read here,
 * and the limit holds before any loader runs. */

#include "mm-picture-header.h"

#include <string.h>

#include "mm-png.h"

#define JPEG_FIRST_SEGMENT 0xc0
#define JPEG_FIRST_RESTART 0xd0
#define JPEG_END 0xd9
#define TIFF_WIDTH 256
#define TIFF_HEIGHT 257
#define TIFF_SHORT 3

/* Returns the number of @length bytes at @at, or 0 if the file ends before it. */
static guint32
get_number (GBytes *file, gsize at, gsize length, int byte_order)
{
  const guint8 *data = g_bytes_get_region (file, 1, at, length);
  guint32 number = 0;

  for (gsize i = 0; data != NULL && i < length; i++)
    number = number << 8 | data[byte_order == G_BIG_ENDIAN ? i : length - 1 - i];

  return number;
}

static gboolean
has_text (GBytes *file, gsize at, const char *text)
{
  const void *data = g_bytes_get_region (file, 1, at, strlen (text));

  return data != NULL && memcmp (data, text, strlen (text)) == 0;
}

static void
read_size (MmPictureHeader *self, GBytes *file, gsize at, gsize length, int byte_order)
{
  self->width = get_number (file, at, length, byte_order);
  self->height = get_number (file, at + length, length, byte_order);
}

static void
read_png (MmPictureHeader *self, GBytes *file)
{
  read_size (self, file, 16, 4, G_BIG_ENDIAN);
  self->is_cut_short = !mm_png_is_complete (file);
}

/* Walks to the marker that ends the picture. Its two bytes mean nothing inside a segment, which may
 * hold a thumbnail, nor after the end, where telephones put a film. */
static void
read_jpeg (MmPictureHeader *self, GBytes *file)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (file, &size);

  for (gsize at = 1; at < size; at++)
    {
      guint8 marker = data[at];

      if (data[at - 1] != 0xff || marker < JPEG_FIRST_SEGMENT || marker == 0xff)
        continue;
      if (marker == JPEG_END)
        return;

      /* The markers below the restarts begin a frame, but for three that begin tables. */
      if (marker < JPEG_FIRST_RESTART && marker != 0xc4 && marker != 0xc8 && marker != 0xcc &&
          self->width == 0)
        {
          self->height = get_number (file, at + 4, 2, G_BIG_ENDIAN);
          self->width = get_number (file, at + 6, 2, G_BIG_ENDIAN);
        }

      /* The restarts and the start of the picture are bare; the others give their length. */
      if (marker < JPEG_FIRST_RESTART || marker > JPEG_END)
        at += 1 + get_number (file, at + 1, 2, G_BIG_ENDIAN);
    }

  self->is_cut_short = TRUE;
}

static void
read_gif (MmPictureHeader *self, GBytes *file)
{
  read_size (self, file, 6, 2, G_LITTLE_ENDIAN);
}

static void
read_bmp (MmPictureHeader *self, GBytes *file)
{
  /* The oldest header has 12 bytes. In later ones, a negative height puts the top row first. */
  read_size (self, file, 18, get_number (file, 14, 4, G_LITTLE_ENDIAN) == 12 ? 2 : 4,
             G_LITTLE_ENDIAN);
  self->height = MIN (self->height, ~self->height + 1);
}

static void
read_tiff (MmPictureHeader *self, GBytes *file)
{
  int order = has_text (file, 0, "MM") ? G_BIG_ENDIAN : G_LITTLE_ENDIAN;
  gsize directory = get_number (file, 4, 4, order);

  for (gsize i = 0; i < get_number (file, directory, 2, order); i++)
    {
      gsize entry = directory + 2 + 12 * i;
      guint32 tag = get_number (file, entry, 2, order);
      guint32 value = get_number (
          file, entry + 8, get_number (file, entry + 2, 2, order) == TIFF_SHORT ? 2 : 4, order);

      if (tag == TIFF_WIDTH)
        self->width = value;
      else if (tag == TIFF_HEIGHT)
        self->height = value;
    }
}

static void
read_webp (MmPictureHeader *self, GBytes *file)
{
  if (has_text (file, 12, "VP8X"))
    {
      self->width = get_number (file, 24, 3, G_LITTLE_ENDIAN) + 1;
      self->height = get_number (file, 27, 3, G_LITTLE_ENDIAN) + 1;
    }
  else if (has_text (file, 12, "VP8L"))
    {
      self->width = (get_number (file, 21, 4, G_LITTLE_ENDIAN) & 0x3fff) + 1;
      self->height = (get_number (file, 21, 4, G_LITTLE_ENDIAN) >> 14 & 0x3fff) + 1;
    }
  else
    {
      self->width = get_number (file, 26, 2, G_LITTLE_ENDIAN) & 0x3fff;
      self->height = get_number (file, 28, 2, G_LITTLE_ENDIAN) & 0x3fff;
    }
}

gboolean
mm_picture_header_read (MmPictureHeader *self, GBytes *file)
{
  static const struct
  {
    const char *loader;
    gsize offset;
    const char *magic;
    guint64 max_pixels_a_byte; /* that the format's compression can reach, or 0 if unknown */
    void (*read) (MmPictureHeader *self, GBytes *file);
  } formats[] = {
    { "png", 0, "\x89PNG\r\n\x1a\n", 8256, read_png },
    { "jpeg", 0, "\xff\xd8\xff", 1024, read_jpeg },
    { "gif", 0, "GIF8", 0, read_gif },
    { "bmp", 0, "BM", 128, read_bmp },
    { "tiff", 0, "II*", 0, read_tiff },
    { "tiff", 0, "MM", 0, read_tiff },
    { "webp", 8, "WEBPVP8", 0, read_webp },
  };
  gsize size;
  const char *data = g_bytes_get_data (file, &size);

  *self = (MmPictureHeader){ .max_pixels = G_MAXUINT64 };
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      /* A text may begin with the same letters, but has no zeros. */
      if (!has_text (file, formats[i].offset, formats[i].magic) ||
          (g_ascii_isalpha (formats[i].magic[0]) && memchr (data, 0, MIN (size, 1024)) == NULL) ||
          (has_text (file, 0, "MM") && get_number (file, 2, 2, G_BIG_ENDIAN) != '*'))
        continue;

      self->loader = formats[i].loader;
      if (formats[i].max_pixels_a_byte > 0)
        self->max_pixels = size * formats[i].max_pixels_a_byte;
      formats[i].read (self, file);
      return TRUE;
    }

  return FALSE;
}
