/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history-entry.h"

/* These say in words how the player's times compare. @entries is the history, and @like stands for
 * a category of it (see mm_history_entry_compare_category()). Free the results with g_free(). */

/* Returns a sentence on how a win in @time_ms ranks. The win may be among @entries or not. An equal
 * time that came earlier ranks higher. */
char *mm_ranking_describe_win (const GArray *entries,
                               const MmHistoryEntry *like,
                               gint64 time_ms,
                               gboolean assisted);

/* Returns a phrase such as "Best 41.27 s", or one that says that there is no best time yet. */
char *mm_ranking_describe_best (const GArray *entries, const MmHistoryEntry *like);
