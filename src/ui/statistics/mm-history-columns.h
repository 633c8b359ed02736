/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history-entry.h"

#include <gtk/gtk.h>

/* Gives @view, whose items are MmHistoryItem, the sortable columns for games of @kind, in place of
 * any others. A @narrow view gets only the main ones. */
void mm_history_columns_set (GtkColumnView *view, MmHistoryKind kind, gboolean narrow);

/* Returns what else sets the category of @entry apart: a board's rule, or a maze's fog. It is empty
 * for a clear maze. */
const char *mm_history_describe_variant (const MmHistoryEntry *entry);

/* Returns the level or size of @entry in words. Free it with g_free(). */
char *mm_history_describe_size (const MmHistoryEntry *entry);

/* Returns two descriptions, either of which may be empty, as one. Free it with g_free(). */
char *mm_history_join (const char *first, const char *second);

/* Returns the size and the variant of @entry as one text. Free it with g_free(). */
char *mm_history_describe_category (const MmHistoryEntry *entry);
