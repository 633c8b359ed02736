/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history-entry.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives @view, whose items are MmHistoryItem, the sortable columns for games of @kind, in place of
 * any others. A @narrow view gets only the main ones. */
void mm_history_columns_set (GtkColumnView *view, MmHistoryKind kind, gboolean narrow);

/* Returns the level or size of @entry in words. Free it with g_free(). */
char *mm_history_describe_size (const MmHistoryEntry *entry);

G_END_DECLS
