/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-player-filter.h"

#include "mm-drop-down.h"
#include "mm-history-players.h"
#include "mm-printable.h"

#include <glib/gi18n.h>

struct _MmPlayerFilter
{
  GtkBox parent_instance;

  GtkDropDown *drop_down;
  GStrv players; /* the drop-down's choices after "Everyone" */
};

G_DEFINE_FINAL_TYPE (MmPlayerFilter, mm_player_filter, GTK_TYPE_BOX)

static guint changed_signal;

static void
emit_changed (MmPlayerFilter *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
mm_player_filter_finalize (GObject *object)
{
  g_strfreev (MM_PLAYER_FILTER (object)->players);

  G_OBJECT_CLASS (mm_player_filter_parent_class)->finalize (object);
}

static void
mm_player_filter_class_init (MmPlayerFilterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_player_filter_finalize;

  changed_signal = g_signal_new ("changed", MM_TYPE_PLAYER_FILTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mm_player_filter_init (MmPlayerFilter *self)
{
  GtkWidget *label = gtk_label_new_with_mnemonic (_("Pla_yer"));

  self->players = g_new0 (char *, 1);
  self->drop_down = g_object_new (GTK_TYPE_DROP_DOWN, NULL);
  mm_drop_down_ellipsize (self->drop_down);
  g_signal_connect_object (self->drop_down, "notify::selected", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);

  gtk_label_set_mnemonic_widget (GTK_LABEL (label), GTK_WIDGET (self->drop_down));
  gtk_widget_add_css_class (label, "heading");
  gtk_widget_add_css_class (GTK_WIDGET (self), "players");
  gtk_box_append (GTK_BOX (self), label);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->drop_down));
}

void
mm_player_filter_update (MmPlayerFilter *self, const GArray *entries)
{
  g_autofree char *chosen = g_strdup (mm_player_filter_get_player (self));
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint selected = 0;

  g_strfreev (self->players);
  self->players = mm_history_list_players (entries);

  gtk_string_list_append (titles, _("Everyone"));
  for (guint i = 0; self->players[i] != NULL; i++)
    {
      gtk_string_list_take (titles, mm_text_make_printable (self->players[i]));
      if (g_strcmp0 (self->players[i], chosen) == 0)
        selected = i + 1;
    }

  g_signal_handlers_block_by_func (self->drop_down, emit_changed, self);
  gtk_drop_down_set_model (self->drop_down, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (self->drop_down, selected);
  g_signal_handlers_unblock_by_func (self->drop_down, emit_changed, self);
  gtk_widget_set_visible (GTK_WIDGET (self), self->players[0] != NULL);
}

const char *
mm_player_filter_get_player (MmPlayerFilter *self)
{
  guint selected = gtk_drop_down_get_selected (self->drop_down);

  return selected > 0 && selected <= g_strv_length (self->players) ? self->players[selected - 1]
                                                                   : NULL;
}
