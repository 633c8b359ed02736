/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-games-filter.h"

#include <glib/gi18n.h>

#include "mm-drop-down.h"
#include "mm-history-columns.h"
#include "mm-history-summary.h"

/* A maze is never lost and has no flags, so it gets only the choices before RESULT_WON. */
typedef enum
{
  RESULT_ANY,
  RESULT_RANKED,
  RESULT_ASSISTED,
  RESULT_WON,
  RESULT_LOST,
  RESULT_WON_WITHOUT_FLAGS,
  N_RESULTS,
} Result;

static const char *const result_titles[N_RESULTS] = {
  [RESULT_ANY] = N_("Any Result"),
  [RESULT_RANKED] = N_("Unassisted Wins"),
  [RESULT_ASSISTED] = N_("Assisted Games"),
  [RESULT_WON] = N_("All Wins"),
  [RESULT_LOST] = N_("Losses"),
  [RESULT_WON_WITHOUT_FLAGS] = N_("Wins Without Flags"),
};

struct _MmGamesFilter
{
  GtkBox parent_instance;

  GtkDropDown *category; /* all of them, and then each of the summaries */
  GtkDropDown *result;
  GArray *summaries; /* NULL while the choices are being replaced */
};

G_DEFINE_FINAL_TYPE (MmGamesFilter, mm_games_filter, GTK_TYPE_BOX)

static guint changed_signal;

static gboolean
has_result (const MmHistoryEntry *entry, Result result)
{
  switch (result)
    {
    case RESULT_RANKED:
      return mm_history_entry_is_ranked (entry);
    case RESULT_ASSISTED:
      return entry->assisted;
    case RESULT_WON:
      return entry->score.result == MM_RESULT_WON;
    case RESULT_LOST:
      return entry->score.result == MM_RESULT_LOST;
    case RESULT_WON_WITHOUT_FLAGS:
      return entry->score.result == MM_RESULT_WON && !mm_score_used_flags (&entry->score);
    default:
      return TRUE;
    }
}

static void
on_chosen (MmGamesFilter *self)
{
  if (self->summaries != NULL)
    g_signal_emit (self, changed_signal, 0);
}

static GtkDropDown *
add_drop_down (MmGamesFilter *self, const char *name)
{
  GtkDropDown *drop_down = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));

  mm_drop_down_ellipsize (drop_down);
  gtk_accessible_update_property (GTK_ACCESSIBLE (drop_down), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (on_chosen), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (drop_down));
  return drop_down;
}

static void
mm_games_filter_dispose (GObject *object)
{
  g_clear_pointer (&MM_GAMES_FILTER (object)->summaries, g_array_unref);

  G_OBJECT_CLASS (mm_games_filter_parent_class)->dispose (object);
}

static void
mm_games_filter_class_init (MmGamesFilterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mm_games_filter_dispose;

  changed_signal = g_signal_new ("changed", MM_TYPE_GAMES_FILTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mm_games_filter_init (MmGamesFilter *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 8);
  gtk_widget_add_css_class (GTK_WIDGET (self), "filter");
  self->category = add_drop_down (self, _("Filter by size"));
  self->result = add_drop_down (self, _("Filter by result"));
}

void
mm_games_filter_reset (MmGamesFilter *self, const GArray *entries, MmHistoryKind kind)
{
  g_autoptr (GtkStringList) categories =
      gtk_string_list_new ((const char *[]){ _("Any Size"), NULL });
  g_autoptr (GtkStringList) results = gtk_string_list_new (NULL);
  GArray *summaries = mm_history_summarize (entries, kind);

  for (guint i = 0; i < summaries->len; i++)
    gtk_string_list_take (categories, mm_history_describe_category (
                                          &g_array_index (summaries, MmHistorySummary, i).latest));
  for (Result result = 0; result < (kind == MM_HISTORY_MAZE ? RESULT_WON : N_RESULTS); result++)
    gtk_string_list_append (results, _(result_titles[result]));

  g_clear_pointer (&self->summaries, g_array_unref);
  gtk_drop_down_set_model (self->category, G_LIST_MODEL (categories));
  gtk_drop_down_set_model (self->result, G_LIST_MODEL (results));
  self->summaries = summaries;
}

gboolean
mm_games_filter_accepts (MmGamesFilter *self, const MmHistoryEntry *entry)
{
  guint category = gtk_drop_down_get_selected (self->category);

  return has_result (entry, gtk_drop_down_get_selected (self->result)) &&
         (category == 0 || category > self->summaries->len ||
          mm_history_entry_compare_category (
              entry, &g_array_index (self->summaries, MmHistorySummary, category - 1).latest) == 0);
}
