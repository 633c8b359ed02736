/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Reads big-endian binary data. Past the end it gives zeros and notes the overrun, so a reader can
 * take a whole structure and then check once. */
typedef struct
{
  const guint8 *data;
  gsize length; /* of what is left */
  gboolean overrun;
} MmByteReader;

static inline MmByteReader
mm_byte_reader_for (GBytes *bytes)
{
  return (MmByteReader){ g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), FALSE };
}

/* Steps over @length bytes, and returns a reader of just those. */
static inline MmByteReader
mm_byte_reader_take (MmByteReader *self, gsize length)
{
  MmByteReader part = { self->data, MIN (length, self->length), length > self->length };

  if (part.length > 0)
    self->data += part.length;
  self->length -= part.length;
  self->overrun |= part.overrun;
  return part;
}

/* Reads an unsigned number of 1 to 4 bytes. */
static inline guint32
mm_byte_reader_uint (MmByteReader *self, int n_bytes)
{
  MmByteReader part = mm_byte_reader_take (self, n_bytes);
  guint32 number = 0;

  for (gsize i = 0; i < part.length && !part.overrun; i++)
    number = number << 8 | part.data[i];

  return number;
}

static inline int
mm_byte_reader_u8 (MmByteReader *self)
{
  return (int) mm_byte_reader_uint (self, 1);
}

static inline int
mm_byte_reader_u16 (MmByteReader *self)
{
  return (int) mm_byte_reader_uint (self, 2);
}

static inline int
mm_byte_reader_i16 (MmByteReader *self)
{
  return (gint16) mm_byte_reader_uint (self, 2);
}

/* Steps past the next @terminator, and returns a reader of what came before it. */
static inline MmByteReader
mm_byte_reader_until (MmByteReader *self, guint8 terminator)
{
  const guint8 *end = self->length > 0 ? memchr (self->data, terminator, self->length) : NULL;
  MmByteReader part = mm_byte_reader_take (self, end ? (gsize) (end - self->data) : self->length);

  mm_byte_reader_take (self, 1);
  return part;
}
