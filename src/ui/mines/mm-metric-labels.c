/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-metric-labels.h"

#include <glib/gi18n.h>
#include <math.h>

#include "mm-clock.h"

typedef struct
{
  const char *title;
  const char *meaning;
} Label;

static const Label metrics[MM_N_METRICS] = {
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

static const Label ratings[MM_N_RATINGS] = {
  [MM_RATING_IOE] = { N_("IOE"), N_("The 3BV cleared for each click") },
  [MM_RATING_THROUGHPUT] = { N_("Throughput"),
                             N_("The 3BV cleared for each click that changed the board") },
  [MM_RATING_CORRECTNESS] = { N_("Correctness"),
                              N_("The share of the clicks that changed the board") },
  [MM_RATING_RQP] = { N_("RQP"), N_("The time plus one second, over 3BV/s; lower is better") },
  [MM_RATING_STNB] = { N_("STNB"),
                       N_("A score for speed that compares across the ranked levels") },
  [MM_RATING_PATH] = { N_("Mouse Path"),
                       N_("How far the pointer travelled, at 16 pixels a cell") },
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

const char *
mm_rating_get_title (MmRating rating)
{
  return _(ratings[rating].title);
}

const char *
mm_rating_get_meaning (MmRating rating)
{
  return _(ratings[rating].meaning);
}

char *
mm_rating_format (MmRating rating, const MmScore *score, MmBoardSize size)
{
  double value = mm_rating_compute (rating, score, size);
  int decimals = rating == MM_RATING_PATH || value >= 1000 ? 0 : value >= 100 ? 1 : 2;

  return isnan (value) ? NULL : g_strdup_printf ("%'.*f", decimals, value);
}

char *
mm_rating_summarize (const MmScore *score, MmBoardSize size)
{
  GString *text = g_string_new (NULL);

  for (MmRating rating = 0; rating < MM_N_RATINGS; rating++)
    {
      g_autofree char *value = mm_rating_format (rating, score, size);

      if (value != NULL)
        g_string_append_printf (text, "%s%s\u00a0%s", text->len > 0 ? "\u00a0· " : "",
                                mm_rating_get_title (rating), value);
    }

  return g_string_free (text, FALSE);
}
