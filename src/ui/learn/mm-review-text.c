/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-review-text.h"

#include <glib/gi18n.h>

#include "mm-clock.h"
#include "mm-hint-places.h"
#include "mm-hint-text.h"
#include "mm-locale.h"
#include "mm-text.h"

static char *
count_wasted_clicks (guint count)
{
  return g_strdup_printf (ngettext ("%u wasted click", "%u wasted clicks", count), count);
}

static char *
describe_risk (const MmReviewItem *item)
{
  g_autofree char *risk = mm_hint_text_risk (item->risk);

  /* Translators: %s is a percentage. */
  return g_strdup_printf (item->exact ? C_("review", "risk %s") : C_("review", "risk about %s"),
                          risk);
}

const char *
mm_review_text_title (const MmReviewItem *item)
{
  static const char *const titles[MM_N_REVIEW_KINDS] = {
    [MM_REVIEW_NEEDLESS_GUESS] = N_("Needless Guess"),
    [MM_REVIEW_WRONG_FLAG] = N_("Wrong Flag"),
    [MM_REVIEW_HESITATION] = N_("Hesitation"),
    [MM_REVIEW_WASTED_CLICKS] = N_("Wasted Clicks"),
    [MM_REVIEW_FORCED_GUESS] = N_("Forced Guess"),
    [MM_REVIEW_OPENING_HUNT] = N_("Hunt for an Opening"),
  };

  return item->risk == 1 ? _("Certain Mine") : _(titles[item->kind]);
}

char *
mm_review_text_brief (const MmReviewItem *item)
{
  g_autofree char *time = mm_clock_format (item->time_ms);
  g_autofree char *figure = NULL;
  GString *text = g_string_new (time);

  if (item->has_risk)
    figure = describe_risk (item);
  else if (item->kind == MM_REVIEW_HESITATION)
    figure = mm_clock_format_precise (item->wait_ms);
  else if (item->kind == MM_REVIEW_WASTED_CLICKS)
    figure = count_wasted_clicks (item->n_clicks);

  if (figure != NULL)
    g_string_append_printf (text, " · %s", figure);
  if (item->hint != NULL)
    g_string_append_printf (text, " · %s", mm_pattern_get_title (item->hint->pattern));

  return g_string_free (text, FALSE);
}

static void
append_event (char **text, const MmReviewItem *item)
{
  int column = item->cell.x + 1;
  int row = item->cell.y + 1;

  if (item->kind == MM_REVIEW_WASTED_CLICKS && item->cell.x < 0)
    mm_text_append (text, _("A click missed the board."));
  else if (item->kind == MM_REVIEW_WASTED_CLICKS)
    mm_text_append (text, _("A click at column %d, row %d changed nothing."), column, row);
  else if (item->kind == MM_REVIEW_WRONG_FLAG)
    mm_text_append (text, _("Column %d, row %d was flagged, but holds no mine."), column, row);
  else if (item->kind == MM_REVIEW_HESITATION)
    mm_text_append (text, _("The next move was at column %d, row %d."), column, row);
  else if (item->lost)
    mm_text_append (text, _("Column %d, row %d was opened, and lost the game."), column, row);
  else
    mm_text_append (text, _("Column %d, row %d was opened."), column, row);
}

char *
mm_review_text_explain (const MmReviewItem *item)
{
  g_autofree char *answer = item->hint != NULL ? mm_hint_describe_answer (item->hint) : NULL;
  g_autofree char *reason = NULL;
  char *text = NULL;

  append_event (&text, item);
  if (item->hint != NULL)
    {
      reason = mm_hint_describe_reason (item->hint);
      mm_text_append (&text, "%s.", answer);
    }
  else if (item->kind == MM_REVIEW_OPENING_HUNT)
    reason = g_strdup (_("Clicking for an opening in the first seconds is normal technique."));
  else if (item->kind == MM_REVIEW_FORCED_GUESS && item->has_risk)
    reason = mm_hint_text_forced_guess (item->risk, item->best_risk, item->exact);

  if (reason != NULL)
    mm_text_append (&text, "%s", reason);
  return text;
}

static char *
count_kind (MmReviewKind kind, guint count)
{
  if (kind == MM_REVIEW_NEEDLESS_GUESS)
    return g_strdup_printf (ngettext ("%u needless guess", "%u needless guesses", count), count);
  if (kind == MM_REVIEW_WRONG_FLAG)
    return g_strdup_printf (ngettext ("%u wrong flag", "%u wrong flags", count), count);
  if (kind == MM_REVIEW_HESITATION)
    return g_strdup_printf (ngettext ("%u hesitation", "%u hesitations", count), count);

  return count_wasted_clicks (count);
}

char *
mm_review_text_count (const MmReview *review)
{
  guint counts[MM_N_REVIEW_KINDS] = { 0 };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < review->items->len; i++)
    counts[mm_review_get_item (review, i)->kind] +=
        MAX (mm_review_get_item (review, i)->n_clicks, 1);

  for (MmReviewKind kind = 0; kind <= MM_REVIEW_WASTED_CLICKS; kind++)
    if (counts[kind] > 0)
      {
        g_autofree char *part = count_kind (kind, counts[kind]);

        g_string_append_printf (text, "%s%s", text->len > 0 ? mm_locale_get_list_separator () : "",
                                part);
      }

  if (text->len == 0)
    g_string_assign (text, _("No faults"));
  return g_string_free (text, FALSE);
}

char *
mm_review_text_game (const MmReview *review)
{
  g_autofree char *level = mm_board_size_describe (review->record->layout->size);

  if (review->result == MM_RESULT_UNFINISHED)
    return g_steal_pointer (&level);

  /* Translators: %s is a level, such as Expert. */
  return g_strdup_printf (review->result == MM_RESULT_WON ? C_("review", "%s, won")
                                                          : C_("review", "%s, lost"),
                          level);
}

char *
mm_review_text_summary (const MmReviewSummary *summary)
{
  g_autofree char *cost = mm_clock_format_precise (summary->cost_ms);
  char *text = NULL;

  if (summary->n_games == 0)
    return g_strdup (_("Finish a game of Minesweeper, and its review appears here."));

  mm_text_append (&text,
                  ngettext ("Your last %u game was reviewed.", "Your last %u games were reviewed.",
                            summary->n_games),
                  summary->n_games);
  if (summary->costliest != MM_PATTERN_NONE)
    /* Translators: the first %s is a pattern's name, and the second a time. */
    mm_text_append (&text, _("The pattern that cost most is “%s”, with %s."),
                    mm_pattern_get_title (summary->costliest), cost);
  if (summary->n_losses > 0)
    mm_text_append (&text, _("Losses to a forced guess: %u of %u."), summary->n_forced_losses,
                    summary->n_losses);

  return text;
}
