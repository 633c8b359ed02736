/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history-entry.h"

/* The figures of one category of games, as docs/history.md defines them. */
typedef struct
{
  MmHistoryEntry latest; /* it stands for the category */
  guint played;
  guint won;
  guint streak;
  guint longest_streak;

  /* Of the unassisted wins alone; all 0 if there are none. */
  guint ranked;
  guint32 best_ms;
  char best_player[G_SIZEOF_MEMBER (MmHistoryEntry, player)];
  guint32 mean_ms;
  guint perfect;      /* mazes left by a shortest path */
  double mean_detour; /* a maze's moves over its shortest, less 1 */
} MmHistorySummary;

/* Sums up the games of @kind among @entries. Returns a new array of MmHistorySummary, one for each
 * category, in the order of mm_history_entry_compare_category(). */
GArray *mm_history_summarize (const GArray *entries, MmHistoryKind kind);

/* Returns the times of the unassisted wins in the category of @like, oldest first, as a new array
 * of double milliseconds. */
GArray *mm_history_list_times (const GArray *entries, const MmHistoryEntry *like);

/* Returns a new array with the mean of each of @values and the @window - 1 before it. */
GArray *mm_moving_average (const GArray *values, guint window);
