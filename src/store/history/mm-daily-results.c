/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-daily-results.h"

struct _MmDailyResults
{
  GHashTable *by_day; /* of MmDailyResult */
};

static void
add_attempt (MmDailyResults *self, const MmHistoryEntry *entry)
{
  MmDailyResult *result = g_hash_table_lookup (self->by_day, GUINT_TO_POINTER (entry->day));
  gboolean won = entry->score.result == MM_RESULT_WON;

  if (result == NULL)
    {
      result = g_new (MmDailyResult, 1);
      *result = (MmDailyResult){ .played = TRUE,
                                 .has_time = won && !entry->retry,
                                 .time_ms = entry->score.time_ms,
                                 .assisted = entry->assisted };
      g_hash_table_insert (self->by_day, GUINT_TO_POINTER (entry->day), result);
    }

  result->won |= won;
  result->won_on_day |= won && entry->on_day;
}

MmDailyResults *
mm_daily_results_new (const GArray *entries, MmHistoryKind kind)
{
  MmDailyResults *self = g_new (MmDailyResults, 1);

  self->by_day = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  for (guint i = 0; i < entries->len; i++)
    {
      const MmHistoryEntry *entry = &g_array_index (entries, MmHistoryEntry, i);

      if (entry->kind == kind && entry->day != 0)
        add_attempt (self, entry);
    }

  return self;
}

void
mm_daily_results_free (MmDailyResults *self)
{
  g_hash_table_unref (self->by_day);
  g_free (self);
}

MmDailyResult
mm_daily_results_get (const MmDailyResults *self, MmDay day)
{
  const MmDailyResult *result = g_hash_table_lookup (self->by_day, GUINT_TO_POINTER (day));

  return result != NULL ? *result : (MmDailyResult){ 0 };
}

guint
mm_daily_results_get_streak (const MmDailyResults *self, MmDay today)
{
  MmDay last = mm_daily_results_get (self, today).won_on_day ? today : today - 1;
  guint streak = 0;

  while (mm_daily_results_get (self, last - streak).won_on_day)
    streak++;

  return streak;
}
