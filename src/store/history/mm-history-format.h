/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-envelope.h"
#include "mm-history-entry.h"

/* These functions encode and decode the history's files; see docs/internals/stored-files.md. */

/* Returns the MmHistoryEntry array @entries, of games or of namings (see mm-history-players.h), as
 * a list or as an addition to one. */
GBytes *mm_history_format_write (const GArray *entries);

/* Appends the games of the list @bytes to @entries, and sets *@end to the offset after the last
 * intact one. A list that is torn only in its last game counts as intact. */
MmStoredCondition mm_history_format_read (GBytes *bytes, GArray *entries, gsize *end);

/* Returns the list @bytes without its damaged parts. The games are copied byte for byte, so they
 * keep the fields that this version does not know. */
GBytes *mm_history_format_repair (GBytes *bytes);

/* Returns a replay file for @record, which has a layout. */
GBytes *mm_history_format_write_replay (const MmRecord *record);

/* Reads a replay file of any version. Fails with MM_READ_ERROR. */
MmRecord *mm_history_format_read_replay (GBytes *bytes, GError **error);

/* Readers for the history's files of version 1, which had headers and a checksum of their own.
 * Nothing writes these any more. docs/internals/stored-files.md describes the bytes. */

/* Appends every intact game of the list @bytes to the MmHistoryEntry array @entries. A list that
 * is torn only in its last game counts as intact. */
MmStoredCondition mm_history_version_1_read_list (GBytes *bytes, GArray *entries);

/* Returns the a{sv} in the replay file @bytes, or NULL unless it is intact and of version 1. */
GVariant *mm_history_version_1_read_replay (GBytes *bytes);
