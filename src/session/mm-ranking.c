/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-ranking.h"

#include <glib/gi18n.h>

#include "mm-clock.h"
#include "mm-history-summary.h"

static gint64
get_time (const GArray *times, guint index)
{
  return (gint64) g_array_index (times, double, index);
}

static gint64
find_best (const GArray *times)
{
  gint64 best = get_time (times, 0);

  for (guint i = 1; i < times->len; i++)
    best = MIN (best, get_time (times, i));

  return best;
}

char *
mm_ranking_describe_win (const GArray *entries,
                         const MmHistoryEntry *like,
                         gint64 time_ms,
                         gboolean assisted)
{
  g_autoptr (GArray) others = mm_history_list_times (entries, like);
  g_autofree char *gap = NULL;
  guint place = 1;

  if (assisted)
    return g_strdup (_("The game was assisted, so it sets no best time."));

  for (guint i = others->len; i-- > 0;)
    if (get_time (others, i) == time_ms)
      {
        g_array_remove_index (others, i);
        break;
      }

  if (others->len == 0)
    return g_strdup (_("Your first win of this kind, and your best yet."));

  for (guint i = 0; i < others->len; i++)
    place += get_time (others, i) <= time_ms;
  gap = mm_clock_format_precise (ABS (time_ms - find_best (others)));

  if (place == 1)
    /* Translators: %s is a time such as "1.85 s". */
    return g_strdup_printf (_("Your best yet, by %s."), gap);

  /* Translators: a place in a ranking, the number of wins, and a time such as "1.85 s". */
  return g_strdup_printf (ngettext ("Number %u of your %u win, %s behind your best.",
                                    "Number %u of your %u wins, %s behind your best.",
                                    others->len + 1),
                          place, others->len + 1, gap);
}

char *
mm_ranking_describe_best (const GArray *entries, const MmHistoryEntry *like)
{
  g_autoptr (GArray) times = mm_history_list_times (entries, like);
  g_autofree char *time = NULL;

  if (times->len == 0)
    return g_strdup (_("No best time yet"));

  time = mm_clock_format_precise (find_best (times));
  /* Translators: %s is a time such as "41.27 s". */
  return g_strdup_printf (_("Best %s"), time);
}
