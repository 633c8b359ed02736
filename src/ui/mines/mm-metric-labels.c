/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-metric-labels.h"

#include <glib/gi18n.h>

#include "mm-clock.h"

static const struct
{
  const char *title;
  const char *meaning;
} metrics[MM_N_METRICS] = {
  [MM_METRIC_TIME] = { N_("Time"), N_("From the first cell opened to the last move") },
  [MM_METRIC_3BV] = { N_("3BV"), N_("The fewest left clicks that clear the board") },
  [MM_METRIC_SPEED] = { N_("3BV/s"), N_("The 3BV cleared each second") },
  [MM_METRIC_CLICKS] = { N_("Clicks"),
                         N_("Left clicks, right clicks and chords, wasted ones included") },
  [MM_METRIC_EFFICIENCY] = { N_("Efficiency"), N_("The 3BV cleared for every 100 clicks") },
  [MM_METRIC_OPENINGS] = { N_("Openings"),
                           N_("Empty areas, each of which opens with one click") },
  [MM_METRIC_ISLANDS] = { N_("Islands"), N_("Groups of numbers that touch no opening") },
  [MM_METRIC_ZINI] = { N_("ZiNi"),
                       N_("An estimate of the fewest clicks, with flags and chords") },
};

const char *
mm_metric_get_title (MmMetric metric)
{
  return _(metrics[metric].title);
}

const char *
mm_metric_get_meaning (MmMetric metric)
{
  return _(metrics[metric].meaning);
}

char *
mm_metric_format (MmMetric metric, const MmScore *score)
{
  switch (metric)
    {
    case MM_METRIC_TIME:
      return mm_clock_format_precise (score->time_ms);
    case MM_METRIC_3BV:
      return score->result == MM_RESULT_WON
                 ? g_strdup_printf ("%'d", score->bbbv)
                 : g_strdup_printf ("%'d/%'d", score->solved_bbbv, score->bbbv);
    case MM_METRIC_SPEED:
      return g_strdup_printf ("%.2f", mm_score_get_speed (score));
    case MM_METRIC_CLICKS:
      return g_strdup_printf ("%'" G_GINT64_FORMAT, mm_score_get_clicks (score));
    case MM_METRIC_EFFICIENCY:
      /* Translators: a percentage. */
      return g_strdup_printf (_("%.0f%%"), 100 * mm_score_get_efficiency (score));
    default:
      g_return_val_if_reached (NULL);
    }
}

char *
mm_metric_summarize (const MmScore *score)
{
  GString *text = g_string_new (NULL);

  for (MmMetric metric = MM_METRIC_3BV; metric <= MM_METRIC_EFFICIENCY; metric++)
    {
      g_autofree char *value = mm_metric_format (metric, score);

      g_string_append_printf (text, "%s%s\u00a0%s", text->len > 0 ? "\u00a0· " : "",
                              mm_metric_get_title (metric), value);
    }

  /* A word joiner keeps "3BV/s" on one line. */
  g_string_replace (text, "/", "/\u2060", 0);

  return g_string_free (text, FALSE);
}
