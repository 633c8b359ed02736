/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-learn-panel.h"

#include <glib/gi18n.h>

#include "mm-clock.h"

static void
add_label (GtkBox *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (box, label);
}

static void
add_pattern (GtkBox *box, MmPattern pattern, const MmPatternProgress *entry)
{
  guint total = entry->n_solved + entry->n_missed;
  g_autofree char *mean =
      mm_clock_format_precise ((gint64) (entry->total_ms / MAX (entry->n_solved, 1)));
  g_autofree char *text =
      entry->n_solved == 0
          ? g_strdup_printf (_("%u of %u right"), 0, total)
          /* Translators: the drills solved at the first try, all those played, and a time. */
          : g_strdup_printf (_("%u of %u right, in %s on average"), entry->n_solved, total, mean);

  add_label (box, mm_pattern_get_title (pattern), "pattern");
  gtk_box_append (box, g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, "fraction",
                                     (double) entry->n_solved / total, NULL));
  add_label (box, text, "dim-label");
}

static void
update (GtkBox *box, MmLearnSession *session)
{
  const MmLearnProgress *progress = mm_learn_session_get_progress (session);
  g_autofree char *lessons = NULL;
  gboolean has_drills = FALSE;
  int n_done = 0;

  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL;)
    gtk_box_remove (box, child);

  for (int i = 0; i < MM_N_LESSONS; i++)
    n_done += progress->lessons_done[i];
  lessons = g_strdup_printf (_("Lessons done: %d of %d"), n_done, MM_N_LESSONS);
  add_label (box, C_("heading", "Your Progress"), "heading");
  add_label (box, lessons, "dim-label");

  for (MmPattern pattern = MM_PATTERN_FIRST; pattern < MM_N_PATTERNS; pattern++)
    if (progress->patterns[pattern].n_solved + progress->patterns[pattern].n_missed > 0)
      {
        add_pattern (box, pattern, &progress->patterns[pattern]);
        has_drills = TRUE;
      }

  if (!has_drills)
    add_label (box, _("Each pattern that you drill appears here."), "dim-label");
}

GtkWidget *
mm_learn_panel_new (MmLearnSession *session)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  gtk_widget_add_css_class (box, "learn-panel");
  update (GTK_BOX (box), session);
  g_signal_connect_object (session, "solved", G_CALLBACK (update), box, G_CONNECT_SWAPPED);
  return box;
}
