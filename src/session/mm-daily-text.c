/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-daily-text.h"

#include <glib/gi18n.h>

#include "mm-clock.h"

char *
mm_daily_describe_result (MmDailyResult result)
{
  g_autofree char *time = mm_clock_format_precise (result.time_ms);

  if (result.has_time && result.assisted)
    /* Translators: %s is a time such as "41.27 s". */
    return g_strdup_printf (_("Cleared in %s, with help"), time);
  if (result.has_time)
    return g_strdup_printf (_("Cleared in %s"), time);
  if (result.won)
    return g_strdup (_("Cleared at a later attempt"));

  return g_strdup (result.played ? _("Tried, but not cleared") : _("Not cleared yet"));
}

char *
mm_daily_describe_streak (guint streak)
{
  if (streak == 0)
    return g_strdup (_("Clear today’s puzzle to start a streak"));

  return g_strdup_printf (ngettext ("Streak: %u day", "Streak: %u days", streak), streak);
}

char *
mm_daily_describe_win (const GArray *entries, MmHistoryKind kind, MmDay day, MmDay today)
{
  g_autoptr (MmDailyResults) results = mm_daily_results_new (entries, kind);
  guint streak = mm_daily_results_get_streak (results, today);

  if (day != today)
    return g_strdup (_("A past day’s puzzle does not change your streak."));

  return g_strdup_printf (ngettext ("That is today’s puzzle done, and your streak is %u day.",
                                    "That is today’s puzzle done, and your streak is %u days.",
                                    streak),
                          streak);
}

char *
mm_daily_share (const MmDailyResults *results, MmHistoryKind kind, MmDay day)
{
  MmDailyResult result = mm_daily_results_get (results, day);
  g_autofree char *date = mm_day_to_iso (day);
  g_autofree char *outcome = mm_daily_describe_result (result);
  g_autofree char *streak =
      result.won_on_day ? mm_daily_describe_streak (mm_daily_results_get_streak (results, day))
                        : NULL;

  return g_strjoin (" · ", _("Mines & Mazes"),
                    kind == MM_HISTORY_MINES ? _("Daily Board") : _("Daily Maze"), date, outcome,
                    streak, NULL);
}
