/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-read-error.h"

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

/* Returns the data of @bytes with a NUL after it, and without its first @skipped bytes. The data is
 * not copied if this was the last reference. */
static char *
unref_to_string (GBytes *bytes, gsize skipped, gsize *length)
{
  gsize size;
  char *text = g_bytes_unref_to_data (bytes, &size);

  text = g_realloc (text, size + 1);
  text[size] = '\0';
  if (skipped > 0)
    memmove (text, text + skipped, size + 1 - skipped);

  *length = size - skipped;
  return text;
}

/* Takes over the reference to @taken. Returns NULL if the data is valid in none of @encodings. */
static char *
convert_to_utf8 (GBytes *taken, const char *const *encodings, gsize *length)
{
  static const char *const utf8[] = { "UTF-8", NULL };
  static const char *const utf16[] = { "UTF-16", NULL };
  g_autoptr (GBytes) bytes = taken;
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  gboolean has_utf8_mark = size >= 3 && memcmp (data, "\xef\xbb\xbf", 3) == 0;
  char *text = NULL;

  if (has_utf8_mark)
    encodings = utf8;
  else if (size >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0))
    encodings = utf16;

  for (; text == NULL && *encodings != NULL; encodings++)
    if (!g_str_equal (*encodings, "UTF-8"))
      text = g_convert (data, (gssize) size, "UTF-8", *encodings, NULL, length, NULL);
    else if (is_ascii (data, size) || g_utf8_validate_len (data, size, NULL))
      return unref_to_string (g_steal_pointer (&bytes), has_utf8_mark ? 3 : 0, length);

  return text;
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

static char *
decode_take (GBytes *bytes, const char *const *encodings, gsize *length, GError **error)
{
  gsize size = 0;
  g_autofree char *text = convert_to_utf8 (bytes, encodings, &size);

  if (text == NULL || memchr (text, '\0', size) != NULL)
    {
      g_set_error_literal (
          error, MM_READ_ERROR, MM_READ_ERROR_UNRECOGNIZED,
          _("This is not text in UTF-8, Windows-1252, or UTF-16 with a byte order mark."));
      return NULL;
    }

  size = normalize_line_ends (text, size);
  if (length != NULL)
    *length = size;

  return g_steal_pointer (&text);
}

char *
mm_text_decode (GBytes *bytes, gsize *length, GError **error)
{
  return mm_text_decode_take (g_bytes_ref (bytes), length, error);
}

char *
mm_text_decode_take (GBytes *bytes, gsize *length, GError **error)
{
  static const char *const encodings[] = { "UTF-8", "WINDOWS-1252", NULL };

  return decode_take (bytes, encodings, length, error);
}

char *
mm_text_decode_from (GBytes *bytes, const char *const *encodings, gsize *length, GError **error)
{
  return decode_take (g_bytes_ref (bytes), encodings, length, error);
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

void
mm_text_append (char **text, const char *format, ...)
{
  va_list arguments;
  g_autofree char *earlier = *text;

  va_start (arguments, format);
  *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (earlier != NULL)
    mm_text_prepend (text, earlier);
}

void
mm_text_prepend (char **text, const char *sentence)
{
  g_autofree char *rest = *text;

  *text = g_strjoin (" ", sentence, rest, NULL);
}
