/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-messages.h"

#include <glib/gi18n.h>

#include "mm-announcer.h"
#include "mm-daily-text.h"
#include "mm-first-steps.h"
#include "mm-hint-places.h"
#include "mm-lessons.h"
#include "mm-metric-labels.h"
#include "mm-ranking.h"
#include "mm-settings.h"

void
mm_mines_say (MmPageController *controller, MmStatusBarKind kind, const char *text)
{
  mm_status_bar_say (controller->bar, kind, text);
  if (mm_mines_session_get_shown_game (controller->session) == NULL)
    mm_status_bar_add_button (controller->bar, _("Close"), "win.show-game");
}

void
mm_mines_show_hint (MmPageController *controller, MmHint *hint)
{
  if (hint->kind == MM_HINT_MINE)
    mm_mines_session_note_shown_mine (controller->session, hint->cell);
  for (guint i = 0; i < hint->mines->len; i++)
    mm_mines_session_note_shown_mine (controller->session, g_array_index (hint->mines, MmCell, i));

  mm_board_view_take_hint (controller->view, hint);
}

void
mm_mines_speak_hint (MmPageController *controller, const MmHint *hint)
{
  g_autofree char *text =
      g_strjoin (" ", hint->kind == MM_HINT_CLUE ? hint->text : hint->where, hint->places, NULL);

  mm_announce_full (controller->view, MM_SPEECH_MESSAGE, controller->view, text);
}

void
mm_mines_offer_lesson (MmPageController *controller, MmPattern pattern)
{
  g_autofree char *action =
      g_strconcat ("win.lesson::", mm_lesson_for_pattern (pattern)->key, NULL);

  mm_status_bar_add_button (controller->bar, _("Lesson"), action);
}

void
mm_mines_explain_hint (MmPageController *controller, MmHint *hint)
{
  g_autofree char *answer = mm_hint_describe_answer (hint);
  g_autofree char *reason = mm_hint_describe_reason (hint);

  /* The cursor moves first, so that a screen reader speaks the hint at its cell. */
  mm_mines_show_hint (controller, hint);
  mm_mines_say (controller, hint->kind == MM_HINT_SAFE ? MM_STATUS_BAR_SAFE : MM_STATUS_BAR_INFO,
                answer);
  if (hint->kind != MM_HINT_SAFE)
    mm_status_bar_set_icon_name (controller->bar, "mm-hint-symbolic");
  mm_status_bar_set_detail (controller->bar, reason, NULL);
  mm_mines_speak_hint (controller, hint);
}

void
mm_mines_give_clue (MmPageController *controller, MmHint *clue)
{
  g_autofree char *pattern = mm_hint_describe_pattern (clue);
  /* Translators: %s is a pattern's name, such as 1-2-1. */
  g_autofree char *headline = g_strdup_printf (_("Look for the pattern: %s"), pattern);
  g_autofree char *detail =
      g_strjoin (" ", clue->text, _("A second hint gives the answer."), NULL);

  mm_mines_show_hint (controller, clue);
  mm_mines_say (controller, MM_STATUS_BAR_INFO, headline);
  mm_status_bar_set_icon_name (controller->bar, "mm-hint-symbolic");
  mm_status_bar_set_detail (controller->bar, detail, NULL);
  mm_status_bar_add_button (controller->bar, _("Answer"), "win.hint");
}

static char *
describe_rank (MmMinesSession *session, gint64 time_ms)
{
  const MmGameSetup *setup = mm_game_get_setup (mm_mines_session_get_game (session));
  MmHistoryEntry like = { .kind = MM_HISTORY_MINES, .size = setup->size, .rule = setup->rule };

  if (setup->day != 0)
    return mm_daily_describe_win (mm_history_get_entries (mm_mines_session_get_history (session)),
                                  MM_HISTORY_MINES, setup->day, mm_day_today ());

  return mm_ranking_describe_win (mm_history_get_entries (mm_mines_session_get_history (session)),
                                  &like, time_ms, mm_mines_session_is_assisted (session));
}

void
mm_mines_say_result (MmPageController *controller, const MmScore *score, const char *verdict)
{
  gboolean is_replay = mm_mines_session_get_replay (controller->session) != NULL;
  g_autoptr (GString) detail = g_string_new (verdict);

  if (score->result == MM_RESULT_WON &&
      mm_first_steps_is_game (mm_mines_session_get_shown_game (controller->session)))
    {
      mm_status_bar_say (controller->bar, MM_STATUS_BAR_SUCCESS, _("You found all the mines!"));
      return;
    }

  if (score->result == MM_RESULT_WON)
    {
      g_autofree char *rank =
          is_replay ? g_strdup ("") : describe_rank (controller->session, score->time_ms);

      mm_status_bar_say_cleared (controller->bar, score->time_ms);
      g_string_assign (detail, rank);
    }
  else
    {
      mm_status_bar_say (controller->bar, MM_STATUS_BAR_FAILURE,
                         is_replay ? _("A mine went off, and the game was lost")
                                   : _("You hit a mine and lost"));
      mm_status_bar_set_icon_name (controller->bar, "mm-mines-symbolic");
    }

  if (g_settings_get_boolean (mm_settings_get (), "mines-show-metrics"))
    {
      g_autofree char *metrics = mm_metric_summarize (score);

      g_string_append_printf (detail, "%s%s", detail->len > 0 ? " " : "", metrics);
    }
  mm_status_bar_set_detail (controller->bar, detail->str, NULL);
}
