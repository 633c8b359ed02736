/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-metric-labels.h"

#include <glib/gi18n.h>

#include "mm-clock.h"

static const struct
{
  const char *title;
  const char *meaning;
} terms[MM_N_TERMS] = {
  [MM_TERM_TIME] = {
      N_("Time"), N_("From the first cell opened to the last move") },
      [MM_TERM_3BV] = {
          N_("3BV"), N_("The fewest left clicks that clear the board") },
          [MM_TERM_SPEED] = {
              N_("3BV/s"), N_("The 3BV cleared each second") },
              [MM_TERM_CLICKS] = {
                  N_("Clicks"),
                      N_("Left clicks, right clicks and chords, wasted ones included") },
                  [MM_TERM_EFFICIENCY] = {
                      N_("Efficiency"), N_("The 3BV cleared for every 100 clicks") },
                      [MM_TERM_OPENINGS] = {
                          N_("Openings"), N_("Empty areas, each of which opens with one click") },
                          [MM_TERM_ISLANDS] = {
                              N_("Islands"), N_("Groups of numbers that touch no opening") },
                              [MM_TERM_ZINI] = { N_("ZiNi"),
                                  N_("An estimate of the fewest clicks, with flags and chords") },
                              };

const char *
mm_term_get_title (MmTerm term)
{
  return _(terms[term].title);
}

const char *
mm_term_get_meaning (MmTerm term)
{
  return _(terms[term].meaning);
}

char *
mm_term_format (MmTerm term, const MmScore *score)
{
  switch (term)
    {
    case MM_TERM_TIME:
      return mm_clock_format_precise (score->time_ms);
    case MM_TERM_3BV:
      return score->result == MM_RESULT_WON
                 ? g_strdup_printf ("%'d", score->bbbv)
                 : g_strdup_printf ("%'d/%'d", score->solved_bbbv, score->bbbv);
    case MM_TERM_SPEED:
      return g_strdup_printf ("%.2f", mm_score_get_speed (score));
    case MM_TERM_CLICKS:
      return g_strdup_printf ("%'" G_GINT64_FORMAT, mm_score_get_clicks (score));
    case MM_TERM_EFFICIENCY:
      /* Translators: a percentage. */
      return g_strdup_printf (_("%.0f%%"), 100 * mm_score_get_efficiency (score));
    default:
      g_return_val_if_reached (NULL);
    }
}

static void
show_figures (MmStatusBar *bar, const MmScore *score)
{
  g_autoptr (GString) detail = g_string_new (NULL);
  g_autoptr (GString) tooltip = g_string_new (NULL);

  /* A win has its time in the headline. */
  for (MmTerm term = score->result == MM_RESULT_WON ? MM_TERM_3BV : MM_TERM_TIME;
       term <= MM_TERM_EFFICIENCY; term++)
    {
      g_autofree char *value = mm_term_format (term, score);

      if (detail->len > 0)
        {
          g_string_append (detail, "\u00a0· ");
          g_string_append_c (tooltip, '\n');
        }
      g_string_append_printf (detail, "%s\u00a0%s", mm_term_get_title (term), value);
      /* Translators: a term such as "3BV", then its meaning. */
      g_string_append_printf (tooltip, C_("definition", "%s: %s"), mm_term_get_title (term),
                                           mm_term_get_meaning (term));
    }

  /* A word joiner keeps "3BV/s" on one line. */
  g_string_replace (detail, "/", "/\u2060", 0);
  mm_status_bar_set_detail (bar, detail->str, tooltip->str);
}

void
mm_terms_say_result (MmStatusBar *bar, const MmScore *score, MmWinKind win, const char *verdict)
{
  if (score->result == MM_RESULT_WON)
    mm_status_bar_say_cleared (bar, score->time_ms, win);
  else
    mm_status_bar_say (bar, MM_STATUS_BAR_FAILURE,
                       verdict != NULL ? verdict : _("A mine went off."));

  show_figures (bar, score);
}
