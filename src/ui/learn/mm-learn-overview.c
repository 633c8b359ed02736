/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-learn-overview.h"

#include <glib/gi18n.h>

#include "mm-card-pictures.h"
#include "mm-card-sheet.h"
#include "mm-clock.h"
#include "mm-review-text.h"

#define MAX_GAME_CARDS 11
#define OVERVIEW_KEY "mm-learn-overview"

typedef struct
{
  MmLearnSession *session;
  MmRecentGames *games;
  GtkWidget *lessons[MM_N_LESSONS];
  GtkWidget *drills[MM_N_PATTERNS];
  MmCardSection review;
} Overview;

static char *
describe_drills (const MmPatternProgress *entry)
{
  guint total = entry->n_solved + entry->n_missed;
  g_autofree char *best = mm_clock_format_precise (entry->best_ms);

  if (total == 0)
    return g_strdup (_("Not tried yet"));

  /* Translators: the drills solved at the first try, and all those that were played. */
  return entry->n_solved == 0
             ? g_strdup_printf (_("%u of %u right"), 0, total)
             /* Translators: the same, and %s is the best time. */
             : g_strdup_printf (_("%u of %u right, best %s"), entry->n_solved, total, best);
}

static void
show_progress (GObject *sheet)
{
  Overview *self = g_object_get_data (sheet, OVERVIEW_KEY);
  const MmLearnProgress *progress = mm_learn_session_get_progress (self->session);

  if (mm_learn_session_get_state (self->session)->mode != MM_LEARN_MODE_OVERVIEW)
    return;

  for (int i = 0; i < MM_N_LESSONS; i++)
    {
      gboolean done = progress->lessons_done[i];
      g_autofree char *subtitle =
          g_strdup_printf (done ? _("Lesson %d, done") : _("Lesson %d"), i + 1);

      g_object_set (self->lessons[i], "subtitle", subtitle, "active", done, NULL);
    }

  for (MmPattern pattern = MM_PATTERN_FIRST; pattern < MM_N_PATTERNS; pattern++)
    {
      g_autofree char *subtitle = describe_drills (&progress->patterns[pattern]);

      g_object_set (self->drills[pattern], "subtitle", subtitle, NULL);
    }
}

static void
add_mistakes_card (MmCardSheet *sheet, const MmCardSection *section, const GPtrArray *reviews)
{
  g_autoptr (GArray) mistakes = mm_mistakes_new ();
  g_autofree char *count = NULL;
  GtkWidget *card;

  for (guint i = 0; i < reviews->len; i++)
    mm_mistakes_add (mistakes, g_ptr_array_index (reviews, i));
  if (mistakes->len == 0)
    return;

  count = g_strdup_printf (ngettext ("%u drill", "%u drills", mistakes->len), mistakes->len);
  card = mm_card_sheet_add_card (sheet, section, _("Your Mistakes"),
                                 g_strsplit ("#X@##/11211/00000", "/", -1), "win.drill",
                                 g_variant_new_string ("mistakes"));
  g_object_set (card, "subtitle", count, NULL);
}

static void
show_games (MmCardSheet *sheet)
{
  Overview *self = g_object_get_data (G_OBJECT (sheet), OVERVIEW_KEY);
  GPtrArray *reviews = mm_recent_games_get_reviews (self->games);
  MmReviewSummary summary = mm_review_summarize (reviews);
  g_autofree char *note = mm_review_text_summary (&summary);

  gtk_label_set_text (self->review.note, note);
  /* Orca speaks the name of a group that the focus enters, but not its description. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->review.cards),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, note, -1);
  mm_card_grid_remove_all (self->review.cards);
  add_mistakes_card (sheet, &self->review, reviews);
  for (guint i = 0; i < MIN (reviews->len, MAX_GAME_CARDS); i++)
    {
      const MmReview *review = g_ptr_array_index (reviews, i);
      g_autofree char *title = mm_review_text_game (review);
      g_autofree char *count = mm_review_text_count (review);
      GtkWidget *card = mm_card_sheet_add_card (sheet, &self->review, title,
                                                mm_card_picture_for_record (review->record),
                                                "win.review-game", g_variant_new_uint32 (i));

      g_object_set (card, "subtitle", count, NULL);
    }
}

static void
add_lessons (Overview *self, MmCardSheet *sheet)
{
  MmCardSection section = mm_card_sheet_add_section (
      sheet, _("Lessons"), _("Small boards to play, from the first click to Expert’s patterns"));

  for (int i = 0; i < MM_N_LESSONS; i++)
    self->lessons[i] = mm_card_sheet_add_card (
        sheet, &section, _(mm_lessons[i].title), mm_card_picture_for_lesson (&mm_lessons[i]),
        "win.lesson", g_variant_new_string (mm_lessons[i].key));
}

static void
add_drills (Overview *self, MmCardSheet *sheet)
{
  MmCardSection section = mm_card_sheet_add_section (
      sheet, _("Drills"), _("Endless positions against the clock. What you miss comes back."));
  GtkWidget *mixed = mm_card_sheet_add_card (sheet, &section, _("Mixed"),
                                             mm_card_picture_for_pattern (MM_PATTERN_NONE),
                                             "win.drill", g_variant_new_string ("mixed"));

  g_object_set (mixed, "subtitle", _("The patterns that you have met"), NULL);

  /* A check button would keep the arrow keys, with which the player moves among the cards. */
  gtk_box_append (section.header,
                  g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _("Without flags"), "action-name",
                                "win.drills-without-flags", "valign", GTK_ALIGN_CENTER, NULL));
  for (MmPattern pattern = MM_PATTERN_FIRST; pattern < MM_N_PATTERNS; pattern++)
    self->drills[pattern] = mm_card_sheet_add_card (
        sheet, &section, mm_pattern_get_title (pattern), mm_card_picture_for_pattern (pattern),
        "win.drill", g_variant_new_string (mm_pattern_get_key (pattern)));
}

GtkWidget *
mm_learn_overview_new (MmLearnSession *session, MmRecentGames *games)
{
  MmCardSheet *sheet = mm_card_sheet_new ();
  Overview *self = g_new0 (Overview, 1);

  self->session = session;
  self->games = games;
  g_object_set_data_full (G_OBJECT (sheet), OVERVIEW_KEY, self, g_free);

  add_lessons (self, sheet);
  add_drills (self, sheet);
  self->review = mm_card_sheet_add_section (sheet, C_("heading", "Review"), NULL);
  show_progress (G_OBJECT (sheet));
  show_games (sheet);

  g_signal_connect_object (session, "started", G_CALLBACK (show_progress), sheet,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (games, "changed", G_CALLBACK (show_games), sheet, G_CONNECT_SWAPPED);
  return GTK_WIDGET (sheet);
}
