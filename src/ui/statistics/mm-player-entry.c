/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-player-entry.h"

#include <glib/gi18n.h>

/* So many characters of any living script fit in an entry of the history. */
#define MAX_LENGTH 20
#define WIDTH_CHARS 10

struct _MmPlayerEntry
{
  GtkEntry parent_instance;

  MmHistory *history;
  guint64 game_id;
  gboolean is_edited; /* since the name was last stored */
};

G_DEFINE_FINAL_TYPE (MmPlayerEntry, mm_player_entry, GTK_TYPE_ENTRY)

static void
store_name (MmPlayerEntry *self)
{
  if (!self->is_edited)
    return;

  self->is_edited = FALSE;
  mm_history_set_player (self->history, self->game_id, gtk_editable_get_text (GTK_EDITABLE (self)));
}

static void
on_changed (MmPlayerEntry *self)
{
  self->is_edited = TRUE;
}

static void
on_activated (MmPlayerEntry *self)
{
  store_name (self);
  gtk_editable_select_region (GTK_EDITABLE (self), 0, 0);
  gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), MM_TYPE_PAGE));
}

static void
mm_player_entry_unmap (GtkWidget *widget)
{
  store_name (MM_PLAYER_ENTRY (widget));

  GTK_WIDGET_CLASS (mm_player_entry_parent_class)->unmap (widget);
}

static void
mm_player_entry_finalize (GObject *object)
{
  g_clear_object (&MM_PLAYER_ENTRY (object)->history);

  G_OBJECT_CLASS (mm_player_entry_parent_class)->finalize (object);
}

static void
mm_player_entry_class_init (MmPlayerEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_player_entry_finalize;
  GTK_WIDGET_CLASS (klass)->unmap = mm_player_entry_unmap;
}

static void
mm_player_entry_init (MmPlayerEntry *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (focus, "leave", G_CALLBACK (store_name), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  g_signal_connect (self, "activate", G_CALLBACK (on_activated), NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self), "player");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _("Your name"), -1);
}

void
mm_player_entry_offer (MmPage *page, MmHistory *history, guint64 game_id)
{
  const MmHistoryEntry *game =
      mm_history_asks_for_player (history, game_id) ? mm_history_find (history, game_id) : NULL;
  MmPlayerEntry *self;

  if (game == NULL)
    return;

  self =
      g_object_new (MM_TYPE_PLAYER_ENTRY, "text", game->player, "placeholder-text", _("Your name"),
                    "tooltip-text", _("The name that this time has in Statistics"),
                    "input-purpose", GTK_INPUT_PURPOSE_NAME, "max-length", MAX_LENGTH,
                    "width-chars", WIDTH_CHARS, "max-width-chars", WIDTH_CHARS, NULL);
  self->history = g_object_ref (history);
  self->game_id = game_id;
  g_signal_connect (self, "changed", G_CALLBACK (on_changed), NULL);
  mm_status_bar_add_control (mm_page_get_bar (page), GTK_WIDGET (self));
}
