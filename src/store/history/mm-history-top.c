/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-history-top.h"

/* Returns a number that is higher for a better game. */
static double
get_merit (const MmHistoryEntry *entry, MmTopOrder order)
{
  if (order == MM_TOP_BY_TIME)
    return -(double) entry->score.time_ms;

  return order == MM_TOP_BY_SPEED ? mm_score_get_speed (&entry->score)
                                  : mm_score_get_efficiency (&entry->score);
}

GArray *
mm_history_list_top (const GArray *entries,
                     const MmHistoryEntry *like,
                     MmTopOrder order,
                     MmFlagUse flags)
{
  GArray *top = g_array_new (FALSE, FALSE, sizeof (MmHistoryEntry));

  for (guint i = 0; i < entries->len; i++)
    {
      const MmHistoryEntry *entry = &g_array_index (entries, MmHistoryEntry, i);
      guint place = top->len;

      if (!mm_history_entry_is_ranked (entry) ||
          mm_history_entry_compare_category (entry, like) != 0 ||
          (flags != MM_FLAGS_EITHER &&
           mm_score_used_flags (&entry->score) != (flags == MM_FLAGS_USED)))
        continue;

      while (place > 0 && get_merit (entry, order) >
                              get_merit (&g_array_index (top, MmHistoryEntry, place - 1), order))
        place--;

      g_array_insert_vals (top, place, entry, 1);
      g_array_set_size (top, MIN (top->len, MM_TOP_LENGTH));
    }

  return top;
}
