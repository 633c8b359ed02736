/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-metrics.h"

G_BEGIN_DECLS

/* The numbers are stored in files. */
typedef enum
{
  MM_HISTORY_MINES = 0,
  MM_HISTORY_MAZE = 1,
} MmHistoryKind;

/* One finished game of either kind. What its kind does not use is 0. */
typedef struct
{
  gint64 finished_at; /* Unix time in microseconds; it also names the replay's file */
  MmHistoryKind kind;
  MmBoardSize size; /* of a maze: its columns and rows of blocks */
  MmScore score;    /* of a maze: only the result and the time */
  gboolean assisted;

  MmRule rule;
  guint64 fingerprint; /* of the layout */

  int moves;    /* through a maze */
  int shortest; /* the fewest moves that reach its exit */

  char name[64]; /* of the file, the maze or the player it came from, as UTF-8; or empty */
} MmHistoryEntry;

/* Sets the name, cut to fit. @name may be NULL, and need not be valid UTF-8. */
void mm_history_entry_set_name (MmHistoryEntry *self, const char *name);

/* Orders entries by kind, size and rule. Those that compare equal compete for one best time. */
int mm_history_entry_compare_category (const MmHistoryEntry *a, const MmHistoryEntry *b);

/* Returns whether the time counts for records and averages: an unassisted win. */
static inline gboolean
mm_history_entry_is_ranked (const MmHistoryEntry *self)
{
  return self->score.result == MM_RESULT_WON && !self->assisted;
}

/* Returns the 32-bit FNV-1a hash of @data, by which the history's files show damage. */
guint32 mm_history_checksum (const guint8 *data, gsize length);

/* An entry on disk, laid out as docs/history.md says. */
#define MM_HISTORY_ENTRY_SIZE 128

void mm_history_entry_encode (const MmHistoryEntry *self, guint8 data[MM_HISTORY_ENTRY_SIZE]);

/* Returns FALSE if @data is damaged. */
gboolean mm_history_entry_decode (MmHistoryEntry *self, const guint8 data[MM_HISTORY_ENTRY_SIZE]);

G_END_DECLS
