/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-read-error.h"

#define SNIFF_LENGTH 4096

static gboolean
skip_prefix (const char **data, gsize *size, const char *prefix)
{
  gsize length = strlen (prefix);

  if (*size < length || memcmp (*data, prefix, length) != 0)
    return FALSE;

  *data += length;
  *size -= length;
  return TRUE;
}

/* Without a byte order mark, UTF-16 shows itself by the zero half of its ASCII characters. */
static const char *
sniff_utf16 (const char *data, gsize size)
{
  gsize sniffed = MIN (size, SNIFF_LENGTH);
  gsize zeros[2] = { 0, 0 };

  if (size % 2 != 0)
    return NULL;

  for (gsize i = 0; i < sniffed; i++)
    zeros[i % 2] += data[i] == '\0';

  if (zeros[0] == 0 && zeros[1] > sniffed / 32)
    return "UTF-16LE";
  if (zeros[1] == 0 && zeros[0] > sniffed / 32)
    return "UTF-16BE";
  return NULL;
}

/* Most large files are ASCII, and this loop is several times faster than g_utf8_validate_len(). */
static gboolean
is_ascii (const char *data, gsize size)
{
  guint64 seen = 0;
  gsize i = 0;

  for (; i + sizeof seen <= size; i += sizeof seen)
    {
      guint64 word;

      memcpy (&word, data + i, sizeof word);
      seen |= word;
    }
  for (; i < size; i++)
    seen |= (guint8) data[i];

  return (seen & G_GUINT64_CONSTANT (0x8080808080808080)) == 0;
}

static char *
convert_to_utf8 (const char *data, gsize size, gsize *length)
{
  const char *charset;
  char *copy;

  if (skip_prefix (&data, &size, "\xff\xfe"))
    charset = "UTF-16LE";
  else if (skip_prefix (&data, &size, "\xfe\xff"))
    charset = "UTF-16BE";
  else if (skip_prefix (&data, &size, "\xef\xbb\xbf"))
    charset = NULL;
  else
    charset = sniff_utf16 (data, size);

  if (charset == NULL && !is_ascii (data, size) && !g_utf8_validate_len (data, size, NULL))
    charset = "WINDOWS-1252";

  if (charset != NULL)
    return g_convert (data, (gssize) size, "UTF-8", charset, NULL, length, NULL);

  copy = g_malloc (size + 1);
  memcpy (copy, data, size);
  copy[size] = '\0';
  *length = size;
  return copy;
}

static gsize
normalize_line_ends (char *text, gsize length)
{
  char *out = memchr (text, '\r', length);

  if (out == NULL)
    return length;

  for (const char *in = out; *in != '\0'; in++)
    {
      if (*in != '\r')
        *out++ = *in;
      else if (in[1] != '\n')
        *out++ = '\n';
    }
  *out = '\0';

  return (gsize) (out - text);
}

char *
mm_text_decode (GBytes *bytes, gsize *length, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = convert_to_utf8 (size > 0 ? data : "", size, &size);

  if (text == NULL || memchr (text, '\0', size) != NULL)
    {
      g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED,
                           _ ("This is not text in UTF-8, UTF-16 or Windows-1252."));
      return NULL;
    }

  size = normalize_line_ends (text, size);
  if (length != NULL)
    *length = size;

  return g_steal_pointer (&text);
}

void
mm_lines_init (MmLines *self, const char *text, gsize length)
{
  *self = (MmLines){ .text = text, .next = text, .end = text + length };
}

gboolean
mm_lines_next (MmLines *self)
{
  const char *line_end;

  if (self->next == self->end)
    return FALSE;

  line_end = memchr (self->next, '\n', (gsize) (self->end - self->next));
  self->text = self->next;
  self->length = (gsize) ((line_end != NULL ? line_end : self->end) - self->text);
  self->next = line_end != NULL ? line_end + 1 : self->end;
  self->number++;

  return TRUE;
}
