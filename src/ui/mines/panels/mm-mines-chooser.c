/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-chooser.h"

#include <glib/gi18n.h>

#include "mm-board-image.h"
#include "mm-card.h"
#include "mm-chooser.h"
#include "mm-daily-card.h"
#include "mm-first-steps.h"
#include "mm-game-settings.h"
#include "mm-guessing-choice.h"
#include "mm-ranking.h"
#include "mm-settings.h"
#include "mm-wrap-box.h"

#define MINIATURE_WIDTH 112
#define MINIATURE_HEIGHT 64
#define FIRST_STEPS_HEIGHT 42

/* Each rule has its own best times, so this follows the choice about guessing. */
static void
update_card (GObject *card)
{
  const MmLevel *level = g_object_get_data (card, "level");
  MmHistoryEntry like = { .kind = MM_HISTORY_MINES,
                          .size = mm_game_settings_get_level_size (mm_settings_get (), level),
                          .rule = mm_game_settings_get_rule (mm_settings_get ()) };
  g_autofree char *best = mm_ranking_describe_best (
      mm_history_get_entries (g_object_get_data (card, "history")), &like);
  g_autofree char *size =
      g_strdup_printf (ngettext ("%d × %d · %d mine", "%d × %d · %d mines", like.size.mines),
                       like.size.width, like.size.height, like.size.mines);
  g_autofree char *subtitle = g_strjoin ("\n", size, best, NULL);

  g_object_set (card, "subtitle", subtitle, NULL);
}

static GtkWidget *
create_card (const MmLevel *level, MmHistory *history)
{
  g_autofree char *action = g_strconcat ("win.level::", level->name, NULL);
  GtkWidget *picture = mm_board_image_new_for_size (level->size, MINIATURE_WIDTH, MINIATURE_HEIGHT);
  GObject *card = G_OBJECT (mm_card_new (_(level->title), NULL, picture, action));

  g_object_set_data (card, "level", (gpointer) level);
  g_object_set_data (card, "history", history);
  g_signal_connect_object (mm_settings_get (), "changed::mines-rule", G_CALLBACK (update_card),
                           card, G_CONNECT_SWAPPED);
  update_card (card);

  return GTK_WIDGET (card);
}

static GtkWidget *
create_first_steps_card (void)
{
  /* With the real number of mines, the picture would have almost no covered cells. */
  MmBoardSize size = { mm_first_steps_setup.size.width, mm_first_steps_setup.size.height, 12 };
  GtkWidget *picture = mm_board_image_new_for_size (size, MINIATURE_WIDTH, FIRST_STEPS_HEIGHT);

  return mm_card_new (_("First Steps"), _("Small and easy, with no clock"), picture,
                      "win.level::" MM_FIRST_STEPS_NAME);
}

GtkWidget *
mm_mines_chooser_new (MmHistory *history)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  MmWrapBox *buttons = g_object_new (MM_TYPE_WRAP_BOX, NULL);

  gtk_box_append (GTK_BOX (box), create_first_steps_card ());
  for (int i = 0; i < MM_N_LEVELS; i++)
    gtk_box_append (GTK_BOX (box), create_card (&mm_levels[i], history));

  gtk_box_append (GTK_BOX (box), mm_guessing_choice_new ());
  gtk_box_append (GTK_BOX (box), mm_daily_card_new (MM_HISTORY_MINES));

  mm_wrap_box_append (buttons, mm_chooser_button_new (_("_Custom…"), "win.custom"));
  mm_wrap_box_append (buttons, mm_chooser_button_new (_("C_oach"), "win.coach"));
  mm_wrap_box_append (buttons, mm_chooser_button_new (_("_Same Board Again"), "win.restart"));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (buttons));

  return box;
}
