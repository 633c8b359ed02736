/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history-entry.h"

G_BEGIN_DECLS

/* The bytes of the history's files, which docs/history.md describes. */

#define MM_HISTORY_HEADER_SIZE 16

/* Returns a whole history file that holds the MmHistoryEntry array @entries. */
GBytes *mm_history_format_write (const GArray *entries);

typedef enum
{
  MM_HISTORY_FILE_SOUND, /* or torn in its last entry only */
  MM_HISTORY_FILE_DAMAGED,
  MM_HISTORY_FILE_NEWER,
} MmHistoryCondition;

/* Appends every entry of @bytes that is intact to @entries. */
MmHistoryCondition mm_history_format_read (GBytes *bytes, GArray *entries);

/* Returns a replay file for @record, which has a layout. */
GBytes *mm_history_format_write_replay (const MmRecord *record);

/* Reads a replay file. Fails with MM_READ_ERROR. */
MmRecord *mm_history_format_read_replay (GBytes *bytes, GError **error);

G_END_DECLS
