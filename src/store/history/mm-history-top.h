/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mm-history-entry.h"

#define MM_TOP_LENGTH 10

typedef enum
{
  MM_TOP_BY_TIME,
  MM_TOP_BY_SPEED,
  MM_TOP_BY_EFFICIENCY,
} MmTopOrder;

typedef enum
{
  MM_FLAGS_EITHER,
  MM_FLAGS_USED,
  MM_FLAGS_UNUSED,
} MmFlagUse;

/* Returns the best MM_TOP_LENGTH unassisted wins in the category of @like, best first, as a new
 * array of MmHistoryEntry. Of two equal games, the earlier ranks higher. */
GArray *mm_history_list_top (const GArray *entries,
                             const MmHistoryEntry *like,
                             MmTopOrder order,
                             MmFlagUse flags);
