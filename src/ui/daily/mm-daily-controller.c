/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-daily-controller.h"

#include <glib/gi18n.h>

#include "mm-daily-calendar.h"
#include "mm-maze-session.h"
#include "mm-mines-session.h"

struct _MmDailyController
{
  MmPageController parent_instance;
};

G_DEFINE_FINAL_TYPE (MmDailyController, mm_daily_controller, MM_TYPE_PAGE_CONTROLLER)

static void
play (MmPageController *controller, MmDay day)
{
  g_action_group_activate_action (mm_page_get_actions (controller->page), "daily-date",
                                  g_variant_new_take_string (mm_day_to_iso (day)));
}

static void
activate_daily (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  play (controller, mm_day_today ());
}

static void
on_accepted (MmPageController *controller, MmDailyCalendar *calendar)
{
  play (controller, mm_daily_calendar_get_day (calendar));
}

static void
activate_calendar (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmPageController *controller = data;
  gboolean is_maze = MM_IS_MAZE_SESSION (controller->session);
  MmDay shown = is_maze ? mm_maze_session_get_day (controller->session)
                        : mm_game_get_setup (mm_mines_session_get_game (controller->session))->day;
  MmDialog *calendar;

  if (mm_dialog_raise (MM_TYPE_DAILY_CALENDAR))
    return;

  calendar = mm_daily_calendar_new (is_maze ? MM_HISTORY_MAZE : MM_HISTORY_MINES,
                                    shown != 0 ? shown : mm_day_today ());
  g_signal_connect_object (calendar, "accepted", G_CALLBACK (on_accepted), controller,
                           G_CONNECT_SWAPPED);
  mm_dialog_present (calendar, GTK_WIDGET (controller->page));
}

static void
mm_daily_controller_class_init (MmDailyControllerClass *klass)
{
  static const GActionEntry actions[] = {
    { "daily", activate_daily },
    { "daily-calendar", activate_calendar },
  };

  klass->parent_class.actions = actions;
  klass->parent_class.n_actions = G_N_ELEMENTS (actions);
}

static void
mm_daily_controller_init (MmDailyController *self)
{
}

MmDay
mm_daily_read_parameter (GVariant *date, MmStatusBar *bar)
{
  const char *text = g_variant_get_string (date, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;
  MmDay day;

  if (mm_day_parse (text, &day, &error) && day <= mm_day_today ())
    return day;

  /* Translators: %s is a date such as 2027-01-04. */
  message = g_strdup_printf (_("The puzzle of %s cannot be played before that day."), text);
  mm_status_bar_say (bar, MM_STATUS_BAR_ERROR, error != NULL ? error->message : message);
  return 0;
}
