/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Everything that the program stores is wrapped in an envelope: a line of text that gives the
 * format's version and the length and checksum of the body, and then the body. A saved game and a
 * replay are one envelope each, and the history has one for each game.
 * docs/internals/stored-files.md describes the bytes. */

#define MM_ENVELOPE_SIGNATURE "mines-and-mazes-save "
#define MM_DIGEST_LENGTH 32

typedef enum
{
  MM_STORED_INTACT,
  MM_STORED_DAMAGED,
  MM_STORED_NEWER, /* written in a later version of the format */
} MmStoredCondition;

typedef struct
{
  const char *body; /* points into the data that was parsed */
  gsize body_size;
  gsize size;                               /* of the header and the body together */
  char layout_digest[MM_DIGEST_LENGTH + 1]; /* empty if the envelope refers to no layout file */
} MmEnvelope;

/* Returns the checksum of @data in hexadecimal. Free it with g_free(). */
char *mm_envelope_digest (const void *data, gsize size);

/* Appends an envelope that holds @body to @file. @layout_digest may be NULL. */
void mm_envelope_append (GString *file, const void *body, gsize size, const char *layout_digest);

/* Checks the envelope with which @data begins, and describes it in @envelope if it is intact. */
MmStoredCondition mm_envelope_parse (const char *data, gsize size, MmEnvelope *envelope);

/* Returns a whole file whose body is the a{sv} @dict, which may be floating. */
GBytes *mm_envelope_wrap_dict (GVariant *dict, const char *layout_digest);

/* Returns the a{sv} in the file @bytes, or NULL with MM_READ_ERROR. Unless @layout_digest is NULL,
 * it receives a string to free, or NULL if the file refers to no layout. */
GVariant *mm_envelope_unwrap_dict (GBytes *bytes, char **layout_digest, GError **error);

/* Turns @value, which may be floating, from this machine's byte order to that of the stored files,
 * which is little-endian, or back. Returns a new reference. */
static inline GVariant *
mm_convert_byte_order (GVariant *value)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (value);

  return G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_steal_pointer (&held) : g_variant_byteswap (held);
}
