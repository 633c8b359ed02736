/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-text-source.h"

#include <string.h>

#include "mm-read-error.h"
#include "mm-text.h"

/* Counts on from the last place where it can, so that many errors in one file cost one pass. */
static void
locate (MmTextSource *self, const char *at)
{
  const char *line_end;

  if (self->located == NULL || at < self->located)
    {
      self->located = self->text;
      self->line = self->lines_before + 1;
      self->column = 1;
    }

  while ((line_end = memchr (self->located, '\n', (gsize) (at - self->located))) != NULL)
    {
      self->located = line_end + 1;
      self->line++;
      self->column = 1;
    }

  for (; self->located < at; self->located++)
    self->column += (*self->located & 0xc0) != 0x80;
}

MmTextSource *
mm_text_source_new (GBytes *bytes, MmProgress *progress, GError **error)
{
  return mm_text_source_new_take (g_bytes_ref (bytes), progress, error);
}

MmTextSource *
mm_text_source_new_take (GBytes *bytes, MmProgress *progress, GError **error)
{
  gsize length = 0;
  char *text = mm_text_decode_take (bytes, &length, error);
  MmTextSource *self;

  if (text == NULL)
    return NULL;

  self = g_new (MmTextSource, 1);
  *self = (MmTextSource){ .text = text, .end = text + length, .progress = progress };
  return self;
}

void
mm_text_source_free (MmTextSource *self)
{
  g_free (self->text);
  g_free (self);
}

gboolean
mm_text_source_fail (MmTextSource *self, const char *at, GError **error, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  if (error == NULL)
    return FALSE;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  locate (self, at);
  mm_read_error_set_at (error, self->line, self->column, "%s", cause);
  return FALSE;
}

gboolean
mm_text_source_advance (MmTextSource *self, const char *at, GError **error)
{
  double length = (double) (self->end - self->text);

  return mm_progress_update (self->progress, (double) (at - self->text) / MAX (length, 1), error);
}

gsize
mm_text_source_get_line (MmTextSource *self, const char *at)
{
  locate (self, at);
  return self->line;
}
