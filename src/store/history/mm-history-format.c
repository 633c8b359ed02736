/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-history-format.h"

#include "mm-history-players.h"
#include "mm-read-error.h"
#include "mm-record-codec.h"

#include <glib/gi18n.h>

/* An interrupted write leaves part of one game. More than this at the list's end is damage. */
#define MAX_TORN_SIZE 640

GBytes *
mm_history_format_write (const GArray *entries)
{
  GString *list = g_string_new (NULL);
  g_autoptr (GString) body = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      mm_history_entry_encode (&g_array_index (entries, MmHistoryEntry, i),
                               g_string_truncate (body, 0));
      mm_envelope_append (list, body->str, body->len, NULL);
    }

  return g_string_free_to_bytes (list);
}

/* Finds the first intact envelope from offset *@at onwards, and moves *@at to its start. Sets
 * *@saw_newer if it passes one of a later version. */
static gboolean
find_envelope (GBytes *bytes, gsize *at, MmEnvelope *envelope, gboolean *saw_newer)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (; *at < size; (*at)++)
    {
      MmStoredCondition condition = mm_envelope_parse (data + *at, size - *at, envelope);

      if (condition == MM_STORED_INTACT)
        return TRUE;
      *saw_newer |= condition == MM_STORED_NEWER;
    }

  return FALSE;
}

/* Tells whether what follows offset @end, if anything, can be the remains of a single game. */
static gboolean
is_torn_game (GBytes *bytes, gsize end)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size == end ||
         (size - end <= MAX_TORN_SIZE &&
          g_strstr_len (data + end + 1, (gssize) (size - end - 1), MM_ENVELOPE_SIGNATURE) == NULL);
}

MmStoredCondition
mm_history_format_read (GBytes *bytes, GArray *entries, gsize *end)
{
  g_autoptr (GArray) namings = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));
  gboolean has_gap = FALSE;
  gboolean saw_newer = FALSE;
  MmEnvelope envelope;

  *end = 0;
  for (gsize at = 0; find_envelope (bytes, &at, &envelope, &saw_newer); at = *end)
    {
      MmHistoryEntry entry;

      has_gap |= at != *end;
      *end = at + envelope.size;

      /* A game that only a later version understands is not damage, and it stays in the file. */
      if (mm_history_entry_decode (&entry, envelope.body, envelope.body_size))
        g_array_append_val (entry.score.result != MM_RESULT_UNFINISHED ? entries : namings, entry);
    }

  mm_history_apply_namings (entries, namings);
  if (saw_newer)
    return MM_STORED_NEWER;

  return !has_gap && is_torn_game (bytes, *end) ? MM_STORED_INTACT : MM_STORED_DAMAGED;
}

GBytes *
mm_history_format_repair (GBytes *bytes)
{
  const char *data = g_bytes_get_data (bytes, NULL);
  GString *list = g_string_new (NULL);
  gboolean saw_newer = FALSE;
  MmEnvelope envelope;

  for (gsize at = 0; find_envelope (bytes, &at, &envelope, &saw_newer); at += envelope.size)
    g_string_append_len (list, data + at, (gssize) envelope.size);

  return g_string_free_to_bytes (list);
}

GBytes *
mm_history_format_write_replay (const MmRecord *record)
{
  return mm_envelope_wrap_dict (mm_record_encode_replay (record), NULL);
}

MmRecord *
mm_history_format_read_replay (GBytes *bytes, GError **error)
{
  g_autoptr (GVariant) body = mm_history_version_1_read_replay (bytes);
  MmRecord *record;

  if (body == NULL)
    body = mm_envelope_unwrap_dict (bytes, NULL, error);
  if (body == NULL)
    return NULL;

  record = mm_record_decode_replay (body);
  if (record == NULL)
    g_set_error_literal (error, MM_READ_ERROR, MM_READ_ERROR_INVALID, _("The replay is damaged."));

  return record;
}
