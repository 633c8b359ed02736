/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-history-format.h"

/* A file begins with a signature and the version, and a 32-bit checksum completes its header. */
#define LIST_START "MMGAMES\n\1\0\0\0"
#define REPLAY_START "MMREPLAY\1\0\0\0"
#define START_SIZE 12
#define HEADER_SIZE 16

/* A game as it lies on disk, little-endian. */
typedef struct
{
  guint64 finished_at;
  guint64 fingerprint;
  guint8 kind;
  guint8 result;
  guint8 rule;
  guint8 assisted;
  guint16 width;
  guint16 height;
  guint32 time_ms;
  gint32 mines;
  gint32 bbbv;
  gint32 solved_bbbv;
  gint32 left;
  gint32 right;
  gint32 chord;
  gint32 moves;
  gint32 shortest;
  char name[64];
  guint32 checksum;
} StoredGame;

G_STATIC_ASSERT (sizeof (StoredGame) == 128);

/* Returns the 32-bit FNV-1a hash of @data. */
static guint32
compute_checksum (const guint8 *data, gsize size)
{
  guint32 hash = 2166136261U;

  for (gsize i = 0; i < size; i++)
    hash = (hash ^ data[i]) * 16777619U;

  return hash;
}

static gboolean
read_game (const guint8 *data, MmHistoryEntry *entry)
{
  StoredGame stored;

  memcpy (&stored, data, sizeof stored);
  if (GUINT32_FROM_LE (stored.checksum) != compute_checksum (data, offsetof (StoredGame, checksum)))
    return FALSE;

  *entry = (MmHistoryEntry){
    .finished_at = (gint64) GUINT64_FROM_LE (stored.finished_at),
    .fingerprint = GUINT64_FROM_LE (stored.fingerprint),
    .kind = stored.kind,
    .size = { .width = GUINT16_FROM_LE (stored.width),
              .height = GUINT16_FROM_LE (stored.height),
              .mines = GINT32_FROM_LE (stored.mines) },
    .score = { .result = stored.result,
               .time_ms = GUINT32_FROM_LE (stored.time_ms),
               .bbbv = GINT32_FROM_LE (stored.bbbv),
               .solved_bbbv = GINT32_FROM_LE (stored.solved_bbbv),
               .left = GINT32_FROM_LE (stored.left),
               .right = GINT32_FROM_LE (stored.right),
               .chord = GINT32_FROM_LE (stored.chord) },
    .rule = stored.rule,
    .assisted = stored.assisted != 0,
    .moves = GINT32_FROM_LE (stored.moves),
    .shortest = GINT32_FROM_LE (stored.shortest),
  };
  stored.name[sizeof stored.name - 1] = '\0';
  mm_history_entry_set_name (entry, stored.name);

  /* Version 1 does not say whether a maze had rooms. A generated one has odd sides and no name. */
  entry->has_rooms = entry->kind == MM_HISTORY_MAZE && *entry->name == '\0' &&
                     entry->size.width % 2 == 1 && entry->size.height % 2 == 1 &&
                     MIN (entry->size.width, entry->size.height) > 1;

  return mm_history_entry_is_valid (entry);
}

MmStoredCondition
mm_history_version_1_read_list (GBytes *bytes, GArray *entries)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  gboolean intact = size >= HEADER_SIZE && memcmp (data, LIST_START, START_SIZE) == 0;

  for (gsize at = HEADER_SIZE; at + sizeof (StoredGame) <= size; at += sizeof (StoredGame))
    {
      MmHistoryEntry entry;

      if (read_game (data + at, &entry))
        g_array_append_val (entries, entry);
      else if (at + sizeof (StoredGame) < size)
        intact = FALSE;
    }

  return intact ? MM_STORED_INTACT : MM_STORED_DAMAGED;
}

GVariant *
mm_history_version_1_read_replay (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GBytes) body = NULL;
  guint32 checksum;

  if (size < HEADER_SIZE || memcmp (data, REPLAY_START, START_SIZE) != 0)
    return NULL;

  memcpy (&checksum, data + START_SIZE, sizeof checksum);
  if (GUINT32_FROM_LE (checksum) != compute_checksum (data + HEADER_SIZE, size - HEADER_SIZE))
    return NULL;

  body = g_bytes_new_from_bytes (bytes, HEADER_SIZE, size - HEADER_SIZE);
  return mm_convert_byte_order (g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, body, FALSE));
}
