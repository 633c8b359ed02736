/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-games-filter.h"

#include <gio/gio.h>

/* One game in an MmHistoryList. */
#define MM_TYPE_HISTORY_ITEM (mm_history_item_get_type ())
G_DECLARE_FINAL_TYPE (MmHistoryItem, mm_history_item, MM, HISTORY_ITEM, GObject)

/* Returns the game, until the history next changes. */
const MmHistoryEntry *mm_history_item_get_entry (MmHistoryItem *self);

/* The games of one kind as a GListModel, newest first. Items are made only when asked for. */
#define MM_TYPE_HISTORY_LIST (mm_history_list_get_type ())
G_DECLARE_FINAL_TYPE (MmHistoryList, mm_history_list, MM, HISTORY_LIST, GObject)

/* Lists the games of @kind that are now in @entries and pass @filter. It keeps a reference to
 * @entries. */
MmHistoryList *
mm_history_list_new (const GArray *entries, MmHistoryKind kind, MmGamesFilter *filter);
