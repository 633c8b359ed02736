/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-review-sheet.h"

#include <glib/gi18n.h>

#include "mm-card-pictures.h"
#include "mm-card-sheet.h"
#include "mm-review-text.h"

/* A group shows its first findings only, but always the one that lost the game. Next, on the board,
 * goes through them all. */
#define MAX_CARDS 24

typedef struct
{
  const char *title; /* marked with N_(), like the note */
  const char *note;
  MmReviewKind first;
  MmReviewKind last;
} Group;

static const Group groups[] = {
  { N_("Mistakes"), N_("Needless guesses and wrong flags"), MM_REVIEW_NEEDLESS_GUESS,
    MM_REVIEW_WRONG_FLAG },
  { N_("Hesitations"), N_("The longest waits, with the pattern that was waiting"),
    MM_REVIEW_HESITATION, MM_REVIEW_HESITATION },
  { N_("Luck"), N_("These guesses are not faults."), MM_REVIEW_FORCED_GUESS,
    MM_REVIEW_OPENING_HUNT },
  { N_("Wasted Clicks"), N_("Clicks that changed nothing"), MM_REVIEW_WASTED_CLICKS,
    MM_REVIEW_WASTED_CLICKS },
};

/* A card shows the board after its move, so that the mine or the wrong flag can be seen. */
static void
add_group (MmCardSheet *sheet, const MmReview *review, const Group *group)
{
  g_autoptr (MmBoard) board = mm_board_new_for_layout (review->record->layout);
  MmCardSection section = { 0 };
  guint n_played = 0;
  int n_cards = 0;

  for (guint i = 0; i < review->items->len; i++)
    {
      const MmReviewItem *item = mm_review_get_item (review, i);
      guint n_moves = item->move + (item->kind != MM_REVIEW_HESITATION);
      g_autofree char *brief = NULL;
      GtkWidget *card;

      if (item->kind < group->first || item->kind > group->last ||
          (n_cards >= MAX_CARDS && !item->lost))
        continue;

      if (n_cards++ == 0)
        section = mm_card_sheet_add_section (sheet, _(group->title), _(group->note));

      mm_board_play_all (board, mm_record_get_move (review->record, n_played), n_moves - n_played);
      n_played = n_moves;
      brief = mm_review_text_brief (item);
      card = mm_card_sheet_add_card (sheet, &section, mm_review_text_title (item),
                                     mm_card_picture_for_board (board, item->cell), "win.finding",
                                     g_variant_new_uint32 (i));
      g_object_set (card, "subtitle", brief, NULL);
    }
}

/* Returns what stands in place of the cards when a game has no findings. */
static GtkWidget *
create_praise (void)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                              "vexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "icon-name", "mm-success-symbolic", "halign",
                                     GTK_ALIGN_CENTER, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, "css-classes",
                                     (const char *[]){ "medal", NULL }, NULL));
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_LABEL, "label", _("No faults"), "wrap", TRUE,
                                "css-classes", (const char *[]){ "section-title", NULL }, NULL));
  return GTK_WIDGET (box);
}

GtkWidget *
mm_review_sheet_new (const MmReview *review)
{
  MmCardSheet *sheet = mm_card_sheet_new ();
  g_autofree char *game = mm_review_text_game (review);
  g_autofree char *count = mm_review_text_count (review);
  MmCardSection top = mm_card_sheet_add_section (sheet, game, count);
  GtkWidget *back =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "go-previous-symbolic", "action-name", "win.back",
                    "tooltip-text", _("Back"), "valign", GTK_ALIGN_CENTER, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (back), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Back"),
                                  -1);
  gtk_box_prepend (top.header, back);
  gtk_widget_set_visible (GTK_WIDGET (top.cards), FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    add_group (sheet, review, &groups[i]);

  if (review->items->len == 0)
    {
      gtk_widget_set_visible (GTK_WIDGET (top.note), FALSE);
      mm_card_sheet_append (sheet, create_praise ());
    }

  return GTK_WIDGET (sheet);
}
