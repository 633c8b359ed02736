/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history-entry.h"

/* The history's folder, which other instances of the program may write to as well, together with
 * the games that are waiting to be written there. One thread at a time may use it. */
typedef struct _MmHistoryFiles MmHistoryFiles;

/* Touches nothing on disk; @directory is created when there is something to write. */
MmHistoryFiles *mm_history_files_new (const char *directory);
void mm_history_files_free (MmHistoryFiles *self);

/* Keeps @entry, and its replay @record unless that is NULL, until a sync has written them. */
void
mm_history_files_queue (MmHistoryFiles *self, const MmHistoryEntry *entry, const MmRecord *record);

/* Likewise keeps @naming; see mm-history-players.h. */
void mm_history_files_queue_naming (MmHistoryFiles *self, const MmHistoryEntry *naming);

/* Reads the list if it is stale, migrates one of version 1, and writes durably what is queued. A
 * damaged or newer list is set aside, and a sentence that says so is put in *@notice, to free.
 * A failure loses nothing, and the next call carries on. */
gboolean mm_history_files_sync (MmHistoryFiles *self, char **notice, GError **error);

/* Tells whether the list has not been read yet, or has been changed by another instance since. */
gboolean mm_history_files_is_stale (MmHistoryFiles *self);

/* If the list was read since the last call, returns a new MmHistoryEntry array of all the games,
 * oldest first and the queued ones included. Otherwise it returns NULL. */
GArray *mm_history_files_take_games (MmHistoryFiles *self);

/* Reads the replay of @entry, whether it is queued or on disk. Free it with mm_record_free(). */
MmRecord *
mm_history_files_read_replay (MmHistoryFiles *self, const MmHistoryEntry *entry, GError **error);

/* Deletes every game and replay, the queued ones too. */
gboolean mm_history_files_clear (MmHistoryFiles *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmHistoryFiles, mm_history_files_free)
