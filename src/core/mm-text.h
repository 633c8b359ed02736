/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Decodes a text file: UTF-8, UTF-16 with its byte order mark, or else Windows-1252, with LF, CRLF
 * or CR line ends. Returns valid, NUL-terminated UTF-8 whose lines end in LF, to free with
 * g_free(); or NULL with MM_READ_ERROR if @bytes is not text. */
char *mm_text_decode (GBytes *bytes, gsize *length, GError **error);

/* As mm_text_decode(), taking over the reference to @bytes. If that is the only one, UTF-8 is
 * decoded in place, which spares a large file a copy. */
char *mm_text_decode_take (GBytes *bytes, gsize *length, GError **error);

/* As mm_text_decode(), but text without a byte order mark is in the first of the NULL-terminated
 * @encodings in which it is valid. */
char *
mm_text_decode_from (GBytes *bytes, const char *const *encodings, gsize *length, GError **error);

/* Adds a sentence, given as for printf(), after the sentences at *@text, which may be NULL and is
 * replaced. Free the result with g_free(). */
void mm_text_append (char **text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Puts @sentence before the sentences at *@text, which may be NULL and is replaced. */
void mm_text_prepend (char **text, const char *sentence);

/* Walks through decoded text a line at a time, without copying it. */
typedef struct
{
  const char *text; /* the current line; not NUL-terminated */
  gsize length;     /* in bytes, less the LF */
  gsize number;     /* from 1 */

  /*< private >*/
  const char *next;
  const char *end;
} MmLines;

/* Places @self before the first line of @text, which must outlive it. */
void mm_lines_init (MmLines *self, const char *text, gsize length);

/* Moves to the next line. Returns FALSE after the last. */
gboolean mm_lines_next (MmLines *self);
