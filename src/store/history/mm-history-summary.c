/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-history-summary.h"

typedef struct
{
  MmHistorySummary summary;
  guint64 total_ms;
  double total_detour;
} Tally;

static int
compare_entries (gconstpointer a, gconstpointer b, gpointer unused)
{
  return mm_history_entry_compare_category (a, b);
}

static void
count_ranked (Tally *tally, const MmHistoryEntry *entry)
{
  MmHistorySummary *summary = &tally->summary;

  if (summary->ranked == 0 || entry->score.time_ms < summary->best_ms)
    {
      summary->best_ms = entry->score.time_ms;
      memcpy (summary->best_player, entry->player, sizeof summary->best_player);
    }

  summary->ranked++;
  summary->streak++;
  summary->longest_streak = MAX (summary->longest_streak, summary->streak);
  tally->total_ms += entry->score.time_ms;

  if (entry->shortest > 0)
    {
      summary->perfect += entry->moves <= entry->shortest;
      tally->total_detour += (double) entry->moves / entry->shortest - 1;
    }
}

static void
count (Tally *tally, const MmHistoryEntry *entry)
{
  tally->summary.latest = *entry;
  tally->summary.played++;

  if (entry->score.result == MM_RESULT_WON)
    tally->summary.won++;
  else
    tally->summary.streak = 0;

  if (mm_history_entry_is_ranked (entry))
    count_ranked (tally, entry);
}

static gboolean
collect (gpointer key, gpointer value, gpointer summaries)
{
  Tally *tally = value;
  guint ranked = MAX (tally->summary.ranked, 1);

  tally->summary.mean_ms = tally->total_ms / ranked;
  tally->summary.mean_detour = tally->total_detour / ranked;
  g_array_append_val (summaries, tally->summary);
  return FALSE;
}

GArray *
mm_history_summarize (const GArray *entries, MmHistoryKind kind)
{
  g_autoptr (GTree) tallies = g_tree_new_full (compare_entries, NULL, NULL, g_free);
  GArray *summaries = g_array_new (FALSE, FALSE, sizeof (MmHistorySummary));

  for (guint i = 0; i < entries->len; i++)
    {
      MmHistoryEntry *entry = &g_array_index (entries, MmHistoryEntry, i);
      Tally *tally;

      if (entry->kind != kind)
        continue;

      tally = g_tree_lookup (tallies, entry);
      if (tally == NULL)
        {
          tally = g_new0 (Tally, 1);
          g_tree_insert (tallies, entry, tally);
        }
      count (tally, entry);
    }

  g_tree_foreach (tallies, collect, summaries);
  return summaries;
}

GArray *
mm_history_list_times (const GArray *entries, const MmHistoryEntry *like)
{
  GArray *times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < entries->len; i++)
    {
      const MmHistoryEntry *entry = &g_array_index (entries, MmHistoryEntry, i);
      double time_ms = entry->score.time_ms;

      if (mm_history_entry_is_ranked (entry) &&
          mm_history_entry_compare_category (entry, like) == 0)
        g_array_append_val (times, time_ms);
    }

  return times;
}

GArray *
mm_moving_average (const GArray *values, guint window)
{
  GArray *means = g_array_sized_new (FALSE, FALSE, sizeof (double), values->len);
  double sum = 0;

  for (guint i = 0; i < values->len; i++)
    {
      double mean;

      sum += g_array_index (values, double, i);
      if (i >= window)
        sum -= g_array_index (values, double, i - window);

      mean = sum / MIN (i + 1, window);
      g_array_append_val (means, mean);
    }

  return means;
}
