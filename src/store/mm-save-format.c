/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-save-format.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-byte-order.h"
#include "mm-read-error.h"

#define SIGNATURE "mines-and-mazes-save"
#define VERSION 1
#define NO_LAYOUT "-"
#define DIGEST_LENGTH 32
#define MAX_HEADER_LENGTH 256

enum
{
  FIELD_SIGNATURE,
  FIELD_VERSION,
  FIELD_LAYOUT_DIGEST,
  FIELD_BODY_DIGEST,
  N_FIELDS,
};

static gboolean
is_digest (const char *text)
{
  return strlen (text) == DIGEST_LENGTH && strspn (text, "0123456789abcdef") == DIGEST_LENGTH;
}

static GVariant *
refuse_as_damaged (GError **error)
{
  g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_INVALID, _ ("The file is damaged."));
  return NULL;
}

/* The digest guards against accidents only, and MD5 is the quickest that GLib has. */
char *
mm_save_format_digest (GBytes *layout)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_MD5, layout);
}

GBytes *
mm_save_format_encode (GVariant *progress, const char *layout_digest)
{
  g_autoptr (GVariant) portable = mm_convert_byte_order (progress);
  g_autoptr (GBytes) body = g_variant_get_data_as_bytes (portable);
  g_autofree char *body_digest = mm_save_format_digest (body);
  GString *file = g_string_new (NULL);

  g_string_printf (file, "%s %d %s %s\n", SIGNATURE, VERSION,
                   layout_digest != NULL ? layout_digest : NO_LAYOUT, body_digest);
  g_string_append_len (file, g_bytes_get_data (body, NULL), (gssize) g_bytes_get_size (body));

  return g_string_free_to_bytes (file);
}

GVariant *
mm_save_format_decode (GBytes *bytes, char **layout_digest, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *line_end = size > 0 ? memchr (data, '\n', MIN (size, MAX_HEADER_LENGTH)) : NULL;
  gsize header_length = line_end != NULL ? (gsize) (line_end - data) : 0;
  g_autofree char *header = g_strndup (line_end != NULL ? data : "", header_length);
  g_auto (GStrv) fields = g_strsplit (header, " ", -1);
  g_autoptr (GBytes) body = NULL;
  g_autoptr (GVariant) stored = NULL;
  g_autofree char *body_digest = NULL;
  guint64 version;

  if (g_strv_length (fields) <= FIELD_VERSION ||
      !g_str_equal (fields[FIELD_SIGNATURE], SIGNATURE) ||
      !g_ascii_string_to_unsigned (fields[FIELD_VERSION], 10, 1, G_MAXUINT, &version, NULL))
    return refuse_as_damaged (error);

  if (version > VERSION)
    {
      g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_UNSUPPORTED,
                           _ ("The file was written by a newer version of Mines & Mazes."));
      return NULL;
    }

  body = g_bytes_new (line_end + 1, size - header_length - 1);
  body_digest = mm_save_format_digest (body);
  stored = g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, body, FALSE));
  if (g_strv_length (fields) != N_FIELDS || !g_str_equal (fields[FIELD_BODY_DIGEST], body_digest) ||
      !(is_digest (fields[FIELD_LAYOUT_DIGEST]) ||
        g_str_equal (fields[FIELD_LAYOUT_DIGEST], NO_LAYOUT)) ||
      !g_variant_is_normal_form (stored))
    return refuse_as_damaged (error);

  *layout_digest =
      is_digest (fields[FIELD_LAYOUT_DIGEST]) ? g_strdup (fields[FIELD_LAYOUT_DIGEST]) : NULL;
  return mm_convert_byte_order (stored);
}
