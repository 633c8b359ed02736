/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-envelope.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-read-error.h"

#define VERSION 2
#define NO_LAYOUT "-"
#define MAX_HEADER_LENGTH 256

/* The words after the signature. Version 1 has no length, as its body is the rest of the file. */
enum
{
  WORD_VERSION,
  WORD_LAYOUT_DIGEST,
  WORD_BODY_DIGEST,
  WORD_BODY_SIZE,
  N_WORDS,
};

static gboolean
is_digest (const char *text)
{
  return strlen (text) == MM_DIGEST_LENGTH && strspn (text, "0123456789abcdef") == MM_DIGEST_LENGTH;
}

/* The digest guards against accidents only, and MD5 is the quickest that GLib has. */
char *
mm_envelope_digest (const void *data, gsize size)
{
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, data, size);
}

void
mm_envelope_append (GString *file, const void *body, gsize size, const char *layout_digest)
{
  g_autofree char *body_digest = mm_envelope_digest (body, size);

  g_string_append_printf (file, MM_ENVELOPE_SIGNATURE "%d %s %s %zu\n", VERSION,
                          layout_digest != NULL ? layout_digest : NO_LAYOUT, body_digest, size);
  g_string_append_len (file, body, (gssize) size);
}

/* Copies the header at @data into @line, and points @words at its words; one that is missing is
 * empty. Returns the header's size with its line break, or 0 if there is no header. */
static gsize
split_header (const char *data,
              gsize size,
              char line[MAX_HEADER_LENGTH],
              const char *words[N_WORDS])
{
  const gsize signature_length = strlen (MM_ENVELOPE_SIGNATURE);
  const char *line_end;
  char *rest = line + signature_length;

  if (size < signature_length || memcmp (data, MM_ENVELOPE_SIGNATURE, signature_length) != 0)
    return 0;

  line_end = memchr (data, '\n', MIN (size, MAX_HEADER_LENGTH));
  if (line_end == NULL)
    return 0;

  memcpy (line, data, line_end - data);
  line[line_end - data] = '\0';
  for (int i = 0; i < N_WORDS; i++)
    words[i] = rest != NULL ? strsep (&rest, " ") : "";

  return line_end - data + 1;
}

MmStoredCondition
mm_envelope_parse (const char *data, gsize size, MmEnvelope *envelope)
{
  char line[MAX_HEADER_LENGTH];
  const char *words[N_WORDS];
  gsize header_size = split_header (data, size, line, words);
  guint64 body_size = size - header_size;
  g_autofree char *body_digest = NULL;
  guint64 version;

  if (header_size == 0 ||
      !g_ascii_string_to_unsigned (words[WORD_VERSION], 10, 1, G_MAXUINT, &version, NULL))
    return MM_STORED_DAMAGED;
  if (version > VERSION)
    return MM_STORED_NEWER;
  if (version > 1 &&
      !g_ascii_string_to_unsigned (words[WORD_BODY_SIZE], 10, 0, body_size, &body_size, NULL))
    return MM_STORED_DAMAGED;

  *envelope = (MmEnvelope){
    .body = data + header_size,
    .body_size = body_size,
    .size = header_size + body_size,
  };
  if (is_digest (words[WORD_LAYOUT_DIGEST]))
    memcpy (envelope->layout_digest, words[WORD_LAYOUT_DIGEST], MM_DIGEST_LENGTH);
  else if (!g_str_equal (words[WORD_LAYOUT_DIGEST], NO_LAYOUT))
    return MM_STORED_DAMAGED;

  body_digest = mm_envelope_digest (envelope->body, body_size);
  return g_str_equal (words[WORD_BODY_DIGEST], body_digest) ? MM_STORED_INTACT : MM_STORED_DAMAGED;
}

GBytes *
mm_envelope_wrap_dict (GVariant *dict, const char *layout_digest)
{
  g_autoptr (GVariant) body = mm_convert_byte_order (dict);
  GString *file = g_string_new (NULL);

  mm_envelope_append (file, g_variant_get_data (body), g_variant_get_size (body), layout_digest);
  return g_string_free_to_bytes (file);
}

GVariant *
mm_envelope_unwrap_dict (GBytes *bytes, char **layout_digest, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  MmEnvelope envelope;
  MmStoredCondition condition = mm_envelope_parse (data, size, &envelope);
  g_autoptr (GVariant) dict = NULL;

  if (condition == MM_STORED_NEWER)
    {
      g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_UNSUPPORTED,
                           _("The file was written by a newer version of Mines & Mazes."));
      return NULL;
    }

  if (condition == MM_STORED_INTACT && envelope.size == size)
    {
      /* The body is copied because a GVariant's data must be aligned. */
      g_autoptr (GBytes) body = g_bytes_new (envelope.body, envelope.body_size);

      dict = g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, body, FALSE));
    }

  if (dict == NULL || !g_variant_is_normal_form (dict))
    {
      g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_INVALID, _("The file is damaged."));
      return NULL;
    }

  if (layout_digest != NULL)
    *layout_digest = *envelope.layout_digest != '\0' ? g_strdup (envelope.layout_digest) : NULL;
  return mm_convert_byte_order (dict);
}
