/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-history-format.h"

#include "mm-byte-order.h"
#include "mm-read-error.h"
#include "mm-record-codec.h"

#include <glib/gi18n.h>

#define VERSION 1
#define HISTORY_SIGNATURE "MMGAMES\n"
#define REPLAY_SIGNATURE "MMREPLAY"

/* How both kinds of file begin, little-endian. */
typedef struct
{
  char signature[8];
  guint32 version;
  guint32 checksum; /* of the rest of a replay */
} Header;

G_STATIC_ASSERT (sizeof (Header) == MM_HISTORY_HEADER_SIZE);

static GByteArray *
begin_file (const char *signature, guint32 checksum)
{
  Header header = { .version = GUINT32_TO_LE (VERSION), .checksum = GUINT32_TO_LE (checksum) };

  memcpy (header.signature, signature, sizeof header.signature);
  return g_byte_array_append (g_byte_array_new (), (guint8 *) &header, sizeof header);
}

static MmHistoryCondition
read_header (GBytes *bytes, const char *signature, Header *header)
{
  if (g_bytes_get_size (bytes) < sizeof *header)
    return MM_HISTORY_FILE_DAMAGED;

  memcpy (header, g_bytes_get_data (bytes, NULL), sizeof *header);
  if (memcmp (header->signature, signature, sizeof header->signature) != 0 || header->version == 0)
    return MM_HISTORY_FILE_DAMAGED;

  return GUINT32_FROM_LE (header->version) > VERSION ? MM_HISTORY_FILE_NEWER
                                                     : MM_HISTORY_FILE_SOUND;
}

GBytes *
mm_history_format_write (const GArray *entries)
{
  GByteArray *bytes = begin_file (HISTORY_SIGNATURE, 0);

  for (guint i = 0; i < entries->len; i++)
    {
      guint8 data[MM_HISTORY_ENTRY_SIZE];

      mm_history_entry_encode (&g_array_index (entries, MmHistoryEntry, i), data);
      g_byte_array_append (bytes, data, sizeof data);
    }

  return g_byte_array_free_to_bytes (bytes);
}

MmHistoryCondition
mm_history_format_read (GBytes *bytes, GArray *entries)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  Header header;
  MmHistoryCondition condition = read_header (bytes, HISTORY_SIGNATURE, &header);

  if (condition == MM_HISTORY_FILE_NEWER)
    return condition;

  for (gsize at = sizeof header; at + MM_HISTORY_ENTRY_SIZE <= size; at += MM_HISTORY_ENTRY_SIZE)
    {
      MmHistoryEntry entry;

      if (mm_history_entry_decode (&entry, data + at))
        g_array_append_val (entries, entry);
      else if (at + MM_HISTORY_ENTRY_SIZE < size)
        condition = MM_HISTORY_FILE_DAMAGED;
    }

  return condition;
}

GBytes *
mm_history_format_write_replay (const MmRecord *record)
{
  g_autoptr (GBytes) mines = mm_layout_pack (record->layout);
  g_autoptr (GVariant) body = NULL;
  GVariantDict dict;
  const guint8 *data;
  gsize size;

  g_variant_dict_init (&dict, NULL);
  mm_record_encode (record, record->layout->size, &dict);
  g_variant_dict_insert_value (&dict, "mines",
                               g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, mines, TRUE));
  body = mm_convert_byte_order (g_variant_dict_end (&dict));
  data = g_variant_get_data (body);
  size = g_variant_get_size (body);

  return g_byte_array_free_to_bytes (g_byte_array_append (
      begin_file (REPLAY_SIGNATURE, mm_history_checksum (data, size)), data, size));
}

static MmRecord *
read_replay_body (GBytes *bytes)
{
  g_autoptr (GVariant) body =
      mm_convert_byte_order (g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, bytes, FALSE));
  g_autoptr (GVariantDict) dict = g_variant_dict_new (body);
  g_autoptr (GVariant) value =
      g_variant_dict_lookup_value (dict, "mines", G_VARIANT_TYPE_BYTESTRING);
  g_autoptr (GBytes) mines = value != NULL ? g_variant_get_data_as_bytes (value) : NULL;
  MmBoardSize size;

  return mines != NULL ? mm_record_decode (dict, mines, &size) : NULL;
}

MmRecord *
mm_history_format_read_replay (GBytes *bytes, GError **error)
{
  Header header;
  MmHistoryCondition condition = read_header (bytes, REPLAY_SIGNATURE, &header);
  MmRecord *record = NULL;

  if (condition == MM_HISTORY_FILE_NEWER)
    {
      g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_UNSUPPORTED,
                           _ ("The replay was saved by a newer version."));
      return NULL;
    }

  if (condition == MM_HISTORY_FILE_SOUND)
    {
      gsize size = g_bytes_get_size (bytes) - sizeof header;
      g_autoptr (GBytes) body = g_bytes_new_from_bytes (bytes, sizeof header, size);

      if (mm_history_checksum (g_bytes_get_data (body, NULL), size) ==
          GUINT32_FROM_LE (header.checksum))
        record = read_replay_body (body);
    }

  if (record == NULL)
    g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_INVALID, _ ("The replay is damaged."));

  return record;
}
