/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-daily-card.h"

#include <glib/gi18n.h>

#include "mm-card.h"
#include "mm-daily-text.h"
#include "mm-history.h"

GtkWidget *
mm_daily_card_new (MmHistoryKind kind)
{
  MmDay today = mm_day_today ();
  g_autoptr (MmDailyResults) results =
      mm_daily_results_new (mm_history_get_entries (mm_history_get_default ()), kind);
  MmDailyResult result = mm_daily_results_get (results, today);
  guint n_days = mm_daily_results_get_streak (results, today);
  g_autofree char *status =
      result.played ? mm_daily_describe_result (result) : mm_day_describe (today);
  g_autofree char *streak = n_days > 0 ? mm_daily_describe_streak (n_days) : NULL;
  g_autofree char *subtitle = g_strjoin ("\n", status, streak, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *card = mm_card_new (_("Daily Puzzle"), subtitle, NULL, "win.daily");
  GtkWidget *calendar = g_object_new (GTK_TYPE_BUTTON, "icon-name", "mm-calendar-symbolic",
                                      "action-name", "win.daily-calendar", "tooltip-text",
                                      _("Calendar"), "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set (card, "icon-name", result.won ? "mm-success-symbolic" : "mm-daily-symbolic",
                "hexpand", TRUE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (calendar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _("Calendar"), -1);
  gtk_box_append (GTK_BOX (box), card);
  gtk_box_append (GTK_BOX (box), calendar);

  return box;
}
