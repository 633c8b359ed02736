/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history-entry.h"

G_BEGIN_DECLS

/* The history's folder. Every function blocks. */

/* Appends the stored games to @entries. A damaged or newer file is set aside, with a sentence that
 * says so in *@notice. After a failure, nothing may be written to the folder. */
gboolean
mm_history_files_load (const char *directory, GArray *entries, char **notice, GError **error);

/* Stores @entry durably, and @record, which may be NULL, as its replay. */
gboolean mm_history_files_append (const char *directory,
                                  const MmHistoryEntry *entry,
                                  const MmRecord *record,
                                  GError **error);

MmRecord *
mm_history_files_read_replay (const char *directory, const MmHistoryEntry *entry, GError **error);

/* Deletes the list of games, and the replays of @entries. */
gboolean mm_history_files_clear (const char *directory, const GArray *entries, GError **error);

G_END_DECLS
