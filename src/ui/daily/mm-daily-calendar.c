/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GtkCalendar has one kind of mark and gives its days no names for a screen reader, so the days are
 * toggle buttons in a grid. Weeks begin on Monday, as the puzzles' difficulty does. Only the
 * selected day takes the focus, so Tab passes the grid in one step, and the arrow keys select. */

#include "mm-daily-calendar.h"

#include <glib/gi18n.h>

#include "mm-announcer.h"
#include "mm-daily-text.h"
#include "mm-history.h"

#define DAYS_A_WEEK 7

struct _MmDailyCalendar
{
  MmDialog parent_instance;

  GtkLabel *streak;
  GtkWidget *previous;
  GtkLabel *month;
  GtkWidget *next;
  GtkGrid *grid;
  GtkLabel *details;
  GtkButton *copy;

  MmHistoryKind kind;
  MmDailyResults *results;
  MmDay today;
  MmDay selected;
  GtkWidget *selected_button;
};

G_DEFINE_FINAL_TYPE (MmDailyCalendar, mm_daily_calendar, MM_TYPE_DIALOG)

static MmDay
get_first_of_month (MmDay day)
{
  GDate date = mm_day_to_date (day);

  return day - g_date_get_day (&date) + 1;
}

static MmDay
get_last_of_month (MmDay day)
{
  GDate date = mm_day_to_date (day);

  return get_first_of_month (day) - 1 +
         g_date_get_days_in_month (g_date_get_month (&date), g_date_get_year (&date));
}

/* Returns the date and the result of @day, with @separator between them. */
static char *
describe_day (MmDailyCalendar *self, MmDay day, const char *separator)
{
  MmDailyResult result = mm_daily_results_get (self->results, day);
  g_autofree char *date = mm_day_describe (day);
  g_autofree char *outcome = mm_daily_describe_result (result);
  g_autofree char *full = g_strjoin (
      " · ", outcome, result.won && !result.won_on_day ? _("after its day") : NULL, NULL);

  return g_strjoin (separator, date, day <= self->today ? full : NULL, NULL);
}

static void
select_day (MmDailyCalendar *self, MmDay day)
{
  g_autofree char *details = describe_day (self, day, "\n");

  self->selected = day;
  gtk_label_set_text (self->details, details);
  gtk_button_set_label (self->copy, _("C_opy Result"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->copy),
                            mm_daily_results_get (self->results, day).played);
}

static void
on_day_toggled (MmDailyCalendar *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;

  select_day (self, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "day")));
  gtk_widget_set_focusable (GTK_WIDGET (button), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (button));
  gtk_widget_set_focusable (self->selected_button, FALSE);
  self->selected_button = GTK_WIDGET (button);
}

static const char *
get_icon_name (MmDailyResult result)
{
  if (result.won)
    return result.won_on_day ? "mm-success-symbolic" : "mm-tick-symbolic";

  return result.played ? "mm-failure-symbolic" : NULL;
}

static GtkToggleButton *
create_day (MmDailyCalendar *self, MmDay day, GtkToggleButton *group)
{
  MmDailyResult result = mm_daily_results_get (self->results, day);
  g_autofree char *number = mm_day_format (day, "%-d");
  g_autofree char *name = describe_day (self, day, ": ");
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "group", group, "active",
                                    day == self->selected, "focusable", day == self->selected,
                                    "sensitive", day <= self->today, NULL);

  gtk_box_append (box, gtk_label_new (number));
  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "icon-name", get_icon_name (result),
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_widget_add_css_class (button, "day");
  if (result.won_on_day)
    gtk_widget_add_css_class (button, "won-on-day");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  if (day == self->selected)
    self->selected_button = button;
  g_object_set_data (G_OBJECT (button), "day", GUINT_TO_POINTER (day));
  g_signal_connect_object (button, "toggled", G_CALLBACK (on_day_toggled), self, G_CONNECT_SWAPPED);

  return GTK_TOGGLE_BUTTON (button);
}

static void
add_weekdays (MmDailyCalendar *self)
{
  /* Day 1 was a Monday. */
  for (MmDay day = 1; day <= DAYS_A_WEEK; day++)
    {
      g_autofree char *name = mm_day_format (day, "%a");
      GtkWidget *label = gtk_label_new (name);

      gtk_widget_add_css_class (label, "detail");
      gtk_grid_attach (self->grid, label, mm_day_get_weekday (day), 0, 1, 1);
    }
}

/* Selects @selected, and shows its month. The focus moves to that day if @focus_day is set. */
static void
show_month (MmDailyCalendar *self, MmDay selected, gboolean focus_day)
{
  MmDay first = get_first_of_month (selected);
  MmDay last = get_last_of_month (selected);
  /* Translators: a month such as "January 2027", in the codes of strftime. */
  /* xgettext:no-c-format */
  g_autofree char *title = mm_day_format (first, _("%OB %Y"));
  GtkToggleButton *group = NULL;

  select_day (self, selected);
  gtk_label_set_text (self->month, title);

  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self->grid))) != NULL;)
    gtk_grid_remove (self->grid, child);
  add_weekdays (self);

  for (MmDay day = first; day <= last; day++)
    {
      int place = mm_day_get_weekday (first) + (int) (day - first);

      group = create_day (self, day, group);
      gtk_grid_attach (self->grid, GTK_WIDGET (group), place % DAYS_A_WEEK, 1 + place / DAYS_A_WEEK,
                       1, 1);
    }

  /* A button that is about to be disabled cannot keep the focus. */
  if (focus_day || last >= self->today)
    gtk_root_set_focus (GTK_ROOT (self), self->selected_button);
  else
    mm_announce (GTK_WIDGET (self), gtk_label_get_text (self->details));

  gtk_widget_set_sensitive (self->previous, first > 1);
  gtk_widget_set_sensitive (self->next, last < self->today);
}

static void
show_previous_month (MmDailyCalendar *self)
{
  show_month (self, get_first_of_month (self->selected) - 1, FALSE);
}

static void
show_next_month (MmDailyCalendar *self)
{
  show_month (self, get_last_of_month (self->selected) + 1, FALSE);
}

/* Selects the day that is @n_days after the selected one, if it has a puzzle. */
static void
move_selection (MmDailyCalendar *self, int n_days)
{
  gint64 day = (gint64) self->selected + n_days;
  MmDay first = get_first_of_month (self->selected);

  if (day < 1 || day > self->today)
    gtk_widget_error_bell (GTK_WIDGET (self));
  else if (get_first_of_month ((MmDay) day) != first)
    show_month (self, (MmDay) day, TRUE);
  else
    {
      int place = mm_day_get_weekday (first) + (int) (day - first);
      GtkWidget *button =
          gtk_grid_get_child_at (self->grid, place % DAYS_A_WEEK, 1 + place / DAYS_A_WEEK);

      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);
    }
}

static gboolean
on_grid_key_pressed (MmDailyCalendar *self, guint keyval)
{
  int right = gtk_widget_get_direction (GTK_WIDGET (self->grid)) == GTK_TEXT_DIR_RTL ? -1 : 1;

  switch (keyval)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      move_selection (self, -right);
      break;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      move_selection (self, right);
      break;
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      move_selection (self, -DAYS_A_WEEK);
      break;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      move_selection (self, DAYS_A_WEEK);
      break;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      gtk_widget_activate (gtk_window_get_default_widget (GTK_WINDOW (self)));
      break;
    default:
      return GDK_EVENT_PROPAGATE;
    }

  return GDK_EVENT_STOP;
}

static void
copy_result (MmDailyCalendar *self)
{
  g_autofree char *line = mm_daily_share (self->results, self->kind, self->selected);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), line);
  gtk_button_set_label (self->copy, _("Result Copied"));
}

static void
mm_daily_calendar_finalize (GObject *object)
{
  g_clear_pointer (&MM_DAILY_CALENDAR (object)->results, mm_daily_results_free);

  G_OBJECT_CLASS (mm_daily_calendar_parent_class)->finalize (object);
}

static void
mm_daily_calendar_class_init (MmDailyCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_daily_calendar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/mm/daily/mm-daily-calendar.ui");
  gtk_widget_class_bind_template_child (widget_class, MmDailyCalendar, streak);
  gtk_widget_class_bind_template_child (widget_class, MmDailyCalendar, previous);
  gtk_widget_class_bind_template_child (widget_class, MmDailyCalendar, month);
  gtk_widget_class_bind_template_child (widget_class, MmDailyCalendar, next);
  gtk_widget_class_bind_template_child (widget_class, MmDailyCalendar, grid);
  gtk_widget_class_bind_template_child (widget_class, MmDailyCalendar, details);
  gtk_widget_class_bind_template_child (widget_class, MmDailyCalendar, copy);
  gtk_widget_class_bind_template_callback (widget_class, show_previous_month);
  gtk_widget_class_bind_template_callback (widget_class, show_next_month);
  gtk_widget_class_bind_template_callback (widget_class, on_grid_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, copy_result);
}

static void
mm_daily_calendar_init (MmDailyCalendar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MmDialog *
mm_daily_calendar_new (MmHistoryKind kind, MmDay day)
{
  MmDailyCalendar *self =
      g_object_new (MM_TYPE_DAILY_CALENDAR, "title",
                    kind == MM_HISTORY_MINES ? _("Daily Board") : _("Daily Maze"), NULL);
  g_autofree char *streak = NULL;

  self->kind = kind;
  self->today = mm_day_today ();
  self->results = mm_daily_results_new (mm_history_get_entries (mm_history_get_default ()), kind);

  streak = mm_daily_describe_streak (mm_daily_results_get_streak (self->results, self->today));
  gtk_label_set_text (self->streak, streak);
  mm_announce (GTK_WIDGET (self), gtk_window_get_title (GTK_WINDOW (self)));
  mm_announce (GTK_WIDGET (self), streak);
  show_month (self, MIN (day, self->today), TRUE);

  return MM_DIALOG (self);
}

MmDay
mm_daily_calendar_get_day (MmDailyCalendar *self)
{
  return self->selected;
}
