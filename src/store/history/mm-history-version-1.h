/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-envelope.h"
#include "mm-history-entry.h"

G_BEGIN_DECLS

/* Readers for the history's files of version 1, which had headers and a checksum of their own.
 * Nothing writes these any more. docs/internals/stored-files.md describes the bytes. */

/* Appends every intact game of the list @bytes to the MmHistoryEntry array @entries. A list that
 * is torn only in its last game counts as intact. */
MmStoredCondition mm_history_version_1_read_list (GBytes *bytes, GArray *entries);

/* Returns the a{sv} in the replay file @bytes, or NULL unless it is intact and of version 1. */
GVariant *mm_history_version_1_read_replay (GBytes *bytes);

G_END_DECLS
