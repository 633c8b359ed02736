/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-history-entry.h"

#define NAME_LENGTH 64

/* An entry as it lies on disk, little-endian. */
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
  guint32 counts[8];
  char name[NAME_LENGTH];
  guint32 checksum;
} Stored;

G_STATIC_ASSERT (sizeof (Stored) == MM_HISTORY_ENTRY_SIZE);
G_STATIC_ASSERT (G_SIZEOF_MEMBER (MmHistoryEntry, name) == NAME_LENGTH);

static const glong count_offsets[] = {
  G_STRUCT_OFFSET (MmHistoryEntry, size.mines),
  G_STRUCT_OFFSET (MmHistoryEntry, score.bbbv),
  G_STRUCT_OFFSET (MmHistoryEntry, score.solved_bbbv),
  G_STRUCT_OFFSET (MmHistoryEntry, score.left),
  G_STRUCT_OFFSET (MmHistoryEntry, score.right),
  G_STRUCT_OFFSET (MmHistoryEntry, score.chord),
  G_STRUCT_OFFSET (MmHistoryEntry, moves),
  G_STRUCT_OFFSET (MmHistoryEntry, shortest),
};

guint32
mm_history_checksum (const guint8 *data, gsize length)
{
  guint32 hash = 2166136261U;

  for (gsize i = 0; i < length; i++)
    hash = (hash ^ data[i]) * 16777619U;

  return hash;
}

void
mm_history_entry_set_name (MmHistoryEntry *self, const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name != NULL ? name : "", -1);
  const char *end;

  g_utf8_validate (valid, (gssize) MIN (strlen (valid), NAME_LENGTH - 1), &end);
  memset (self->name, 0, NAME_LENGTH);
  for (int i = 0; i < end - valid; i++)
    self->name[i] = (char) (g_ascii_iscntrl (valid[i]) ? ' ' : valid[i]);
}

int
mm_history_entry_compare_category (const MmHistoryEntry *a, const MmHistoryEntry *b)
{
  const int differences[] = {
    (int) a->kind - (int) b->kind, a->size.width - b->size.width, a->size.height - b->size.height,
    a->size.mines - b->size.mines, (int) a->rule - (int) b->rule,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (differences); i++)
    if (differences[i] != 0)
      return differences[i];

  return 0;
}

void
mm_history_entry_encode (const MmHistoryEntry *self, guint8 data[MM_HISTORY_ENTRY_SIZE])
{
  Stored stored = {
    .finished_at = GUINT64_TO_LE (self->finished_at),
    .fingerprint = GUINT64_TO_LE (self->fingerprint),
    .kind = self->kind,
    .result = self->score.result,
    .rule = self->rule,
    .assisted = !!self->assisted,
    .width = GUINT16_TO_LE (self->size.width),
    .height = GUINT16_TO_LE (self->size.height),
    .time_ms = GUINT32_TO_LE (self->score.time_ms),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (count_offsets); i++)
    stored.counts[i] = GUINT32_TO_LE (G_STRUCT_MEMBER (int, self, count_offsets[i]));
  memcpy (stored.name, self->name, NAME_LENGTH);
  stored.checksum =
      GUINT32_TO_LE (mm_history_checksum ((guint8 *) &stored, offsetof (Stored, checksum)));

  memcpy (data, &stored, sizeof stored);
}

static gboolean
is_valid (const MmHistoryEntry *self)
{
  const gint64 year_9000 = G_GINT64_CONSTANT (221845392000) * G_USEC_PER_SEC;

  for (gsize i = 0; i < G_N_ELEMENTS (count_offsets); i++)
    if (G_STRUCT_MEMBER (int, self, count_offsets[i]) < 0)
      return FALSE;

  return self->finished_at >= 0 && self->finished_at < year_9000 && self->kind <= MM_HISTORY_MAZE &&
         (self->score.result == MM_RESULT_WON || self->score.result == MM_RESULT_LOST) &&
         self->rule < MM_N_RULES && self->name[NAME_LENGTH - 1] == '\0' &&
         g_utf8_validate (self->name, -1, NULL);
}

gboolean
mm_history_entry_decode (MmHistoryEntry *self, const guint8 data[MM_HISTORY_ENTRY_SIZE])
{
  Stored stored;

  memcpy (&stored, data, sizeof stored);
  *self = (MmHistoryEntry){
    .finished_at = (gint64) GUINT64_FROM_LE (stored.finished_at),
    .fingerprint = GUINT64_FROM_LE (stored.fingerprint),
    .kind = stored.kind,
    .size = { GUINT16_FROM_LE (stored.width), GUINT16_FROM_LE (stored.height) },
    .score = { stored.result, GUINT32_FROM_LE (stored.time_ms) },
    .rule = stored.rule,
    .assisted = stored.assisted != 0,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (count_offsets); i++)
    G_STRUCT_MEMBER (int, self, count_offsets[i]) = (int) GUINT32_FROM_LE (stored.counts[i]);
  memcpy (self->name, stored.name, NAME_LENGTH);

  return is_valid (self) && GUINT32_FROM_LE (stored.checksum) ==
                                mm_history_checksum (data, offsetof (Stored, checksum));
}
