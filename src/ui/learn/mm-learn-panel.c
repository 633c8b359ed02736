/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-learn-panel.h"

#include <glib/gi18n.h>

#include "mm-clock.h"
#include "mm-text-group.h"

static void
add_pattern (MmTextGroup *group, MmPattern pattern, const MmPatternProgress *entry)
{
  guint total = entry->n_solved + entry->n_missed;
  g_autofree char *mean =
      mm_clock_format_precise ((gint64) (entry->total_ms / MAX (entry->n_solved, 1)));
  g_autofree char *text =
      entry->n_solved == 0
          ? g_strdup_printf (_("%u of %u right"), 0, total)
          /* Translators: the drills solved at the first try, all those played, and a time. */
          : g_strdup_printf (_("%u of %u right, in %s on average"), entry->n_solved, total, mean);

  mm_text_group_add_line (group, mm_pattern_get_title (pattern), "pattern");
  gtk_box_append (GTK_BOX (group), g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role",
                                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, "fraction",
                                                 (double) entry->n_solved / total, NULL));
  mm_text_group_add_line (group, text, "dim-label");
}

static void
update (MmTextGroup *group, MmLearnSession *session)
{
  const MmLearnProgress *progress = mm_learn_session_get_progress (session);
  g_autofree char *lessons = NULL;
  gboolean has_drills = FALSE;
  int n_done = 0;

  mm_text_group_clear (group);
  gtk_box_append (GTK_BOX (group),
                  g_object_new (GTK_TYPE_LABEL, "label", C_("heading", "Your Progress"), "xalign",
                                0.0, "wrap", TRUE, "css-classes",
                                (const char *[]){ "heading", NULL }, NULL));

  for (int i = 0; i < MM_N_LESSONS; i++)
    n_done += progress->lessons_done[i];
  lessons = g_strdup_printf (_("Lessons done: %d of %d"), n_done, MM_N_LESSONS);
  mm_text_group_add_line (group, lessons, "dim-label");

  for (MmPattern pattern = MM_PATTERN_FIRST; pattern < MM_N_PATTERNS; pattern++)
    if (progress->patterns[pattern].n_solved + progress->patterns[pattern].n_missed > 0)
      {
        add_pattern (group, pattern, &progress->patterns[pattern]);
        has_drills = TRUE;
      }

  if (!has_drills)
    mm_text_group_add_line (group, _("Each pattern that you drill appears here."), "dim-label");
}

GtkWidget *
mm_learn_panel_new (MmLearnSession *session)
{
  GtkWidget *group = mm_text_group_new (C_("heading", "Your Progress"), 3);

  gtk_widget_add_css_class (group, "learn-panel");
  update (MM_TEXT_GROUP (group), session);
  g_signal_connect_object (session, "solved", G_CALLBACK (update), group, G_CONNECT_SWAPPED);
  return group;
}
