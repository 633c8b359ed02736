/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-statistics-window.h"

#include "mm-click-guard.h"
#include "mm-file-writer.h"
#include "mm-history-columns.h"
#include "mm-history-csv.h"
#include "mm-history-list.h"
#include "mm-history-players.h"
#include "mm-metric-labels.h"
#include "mm-player-filter.h"
#include "mm-prompts.h"
#include "mm-statistics-invitation.h"
#include "mm-statistics-overview.h"

#include <glib/gi18n.h>

#include "mm-locale.h"
#include "mm-mirroring.h"

#define NARROW_WIDTH 600

/* GtkColumnView builds the widgets of about 200 rows at once, however few are on screen, and that
 * takes a third of a second. So it is first given a screenful of rows, and the rest of those 200
 * in small steps, between which input is handled. */
#define MIN_ROW_HEIGHT 40
#define ROWS_A_STEP 6
#define ROWS_WITH_WIDGETS 210

struct _MmStatisticsWindow
{
  GtkWindow parent_instance;

  MmHistory *history;
  GArray *entries; /* the games of the chosen player, or of everyone */
  gboolean narrow;
  gboolean list_is_stale;
  guint extend_id;
  int ascending_column; /* the one that the menu last sorted upwards, or -1 */

  GtkToggleButton *maze_toggle;
  GtkWidget *back_button;
  MmPlayerFilter *player_filter;
  GtkStack *pages;
  MmStatisticsInvitation *invitation;
  MmStatisticsOverview *overview;
  MmGamesFilter *filter;
  GtkColumnView *games;
  GtkLabel *figures;
  GtkSortListModel *sorted;
  GtkSliceListModel *shown;
  GtkSingleSelection *selection;
  GtkWidget *replay_button;
  GtkWidget *retry_button;
  GtkLabel *message;
  GMenu *sort_menu;
};

G_DEFINE_FINAL_TYPE (MmStatisticsWindow, mm_statistics_window, GTK_TYPE_WINDOW)

enum
{
  SIGNAL_PLAY,
  SIGNAL_REPLAY,
  SIGNAL_RETRY,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static MmHistoryKind
get_kind (MmStatisticsWindow *self)
{
  return gtk_toggle_button_get_active (self->maze_toggle) ? MM_HISTORY_MAZE : MM_HISTORY_MINES;
}

static gboolean
is_showing (MmStatisticsWindow *self, const char *page)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->pages), page) == 0;
}

/* Shows @text under the page, or nothing for NULL. */
static void
say (MmStatisticsWindow *self, const char *text)
{
  gtk_label_set_text (self->message, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->message), text != NULL);
}

/* The columns' headers take only the pointer, so the menu offers the same to the keyboard. */
static void
fill_sort_menu (MmStatisticsWindow *self)
{
  GListModel *columns = gtk_column_view_get_columns (self->games);

  self->ascending_column = -1;
  g_menu_remove_all (self->sort_menu);
  for (guint i = 0; i < g_list_model_get_n_items (columns); i++)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (columns, i);
      g_autofree char *action = g_strdup_printf ("statistics.sort(%u)", i);

      g_menu_append (self->sort_menu, gtk_column_view_column_get_title (column), action);
    }
}

static void
sort (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmStatisticsWindow *self = MM_STATISTICS_WINDOW (widget);
  int index = g_variant_get_int32 (parameter);
  gboolean again = index == self->ascending_column;
  g_autoptr (GtkColumnViewColumn) column =
      g_list_model_get_item (gtk_column_view_get_columns (self->games), index);

  self->ascending_column = again ? -1 : index;
  gtk_column_view_sort_by_column (self->games, column,
                                  again ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
}

/* Without this, the view would follow its top row to wherever the new order has put it. */
static void
show_top_once_sorted (MmStatisticsWindow *self)
{
  if (self->history == NULL || gtk_sort_list_model_get_pending (self->sorted) > 0 ||
      g_list_model_get_n_items (G_LIST_MODEL (self->selection)) == 0)
    return;

  gtk_single_selection_set_selected (self->selection, 0);
  gtk_widget_activate_action (gtk_widget_get_last_child (GTK_WIDGET (self->games)),
                              "list.scroll-to-item", "u", 0);
}

static gboolean
extend_list (gpointer data)
{
  MmStatisticsWindow *self = data;
  guint size = gtk_slice_list_model_get_size (self->shown) + ROWS_A_STEP;
  guint n_games = g_list_model_get_n_items (G_LIST_MODEL (self->sorted));
  gboolean is_complete = size >= MIN (n_games, ROWS_WITH_WIDGETS);

  gtk_slice_list_model_set_size (self->shown, is_complete ? n_games : size);
  if (is_complete)
    self->extend_id = 0;

  return !is_complete;
}

/* The list's rows are costly widgets, so it is filled only once it shows. */
static void
update_list (MmStatisticsWindow *self)
{
  g_autoptr (MmHistoryList) list = NULL;

  if (!self->list_is_stale || !is_showing (self, "games"))
    return;

  list = mm_history_list_new (self->entries, get_kind (self), self->filter);
  gtk_sort_list_model_set_model (self->sorted, NULL);
  mm_history_columns_set (self->games, get_kind (self), self->narrow);
  fill_sort_menu (self);
  gtk_slice_list_model_set_size (
      self->shown, gtk_widget_get_height (GTK_WIDGET (self->pages)) / MIN_ROW_HEIGHT + 1);
  gtk_sort_list_model_set_model (self->sorted, G_LIST_MODEL (list));
  if (self->extend_id == 0)
    self->extend_id = g_idle_add (extend_list, self);
  self->list_is_stale = FALSE;
}

static void
on_filter_changed (MmStatisticsWindow *self)
{
  self->list_is_stale = TRUE;
  update_list (self);
}

/* The line under the list gives the selected game's further figures. */
static void
on_selection_changed (MmStatisticsWindow *self)
{
  MmHistoryItem *item = gtk_single_selection_get_selected_item (self->selection);
  const MmHistoryEntry *entry = item != NULL ? mm_history_item_get_entry (item) : NULL;
  g_autofree char *text = NULL;

  if (self->history == NULL)
    return;

  if (entry == NULL)
    text = g_strdup (_("No game passes this filter."));
  else if (entry->kind == MM_HISTORY_MINES)
    text = mm_rating_summarize (&entry->score, entry->size);

  gtk_label_set_text (self->figures, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->figures), text != NULL);
  gtk_widget_set_sensitive (self->replay_button, entry != NULL);
  gtk_widget_set_sensitive (self->retry_button, entry != NULL);
}

static void
on_page_changed (MmStatisticsWindow *self)
{
  /* The stack also changes its page while the window is built and destroyed. */
  if (self->history == NULL)
    return;

  gtk_widget_set_visible (self->back_button, is_showing (self, "games"));
  update_list (self);
}

static void
show_games (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmStatisticsWindow *self = MM_STATISTICS_WINDOW (widget);

  gtk_stack_set_visible_child_name (self->pages, "games");
  gtk_widget_grab_focus (self->back_button);
}

static void
show_overview (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MmStatisticsWindow *self = MM_STATISTICS_WINDOW (widget);

  if (!is_showing (self, "games"))
    return;

  gtk_stack_set_visible_child_name (self->pages, "overview");
  gtk_widget_child_focus (GTK_WIDGET (self->overview), GTK_DIR_TAB_FORWARD);
}

static gboolean
has_games (const GArray *entries, MmHistoryKind kind)
{
  for (guint i = 0; i < entries->len; i++)
    if (g_array_index (entries, MmHistoryEntry, i).kind == kind)
      return TRUE;

  return FALSE;
}

static void
update (MmStatisticsWindow *self)
{
  const GArray *entries = mm_history_get_entries (self->history);
  const char *player = mm_player_filter_get_player (self->player_filter);
  MmHistoryKind kind = get_kind (self);

  g_clear_pointer (&self->entries, g_array_unref);
  self->entries = player != NULL ? mm_history_select_player (entries, player)
                                 : g_array_ref ((GArray *) entries);

  say (self, NULL);
  gtk_widget_set_visible (self->replay_button, kind == MM_HISTORY_MINES);
  gtk_widget_set_visible (self->retry_button, kind == MM_HISTORY_MINES);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "statistics.export", entries->len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "statistics.clear", entries->len > 0);

  mm_statistics_overview_show (self->overview, self->entries, kind, player != NULL);
  mm_games_filter_reset (self->filter, self->entries, kind);
  self->list_is_stale = TRUE;

  if (!has_games (self->entries, kind))
    {
      mm_statistics_invitation_show (self->invitation, kind);
      gtk_stack_set_visible_child_name (self->pages, "empty");
    }
  else if (is_showing (self, "empty"))
    {
      gtk_stack_set_visible_child_name (self->pages, "overview");
    }
  update_list (self);
}

static void
on_history_changed (MmStatisticsWindow *self)
{
  mm_player_filter_update (self->player_filter, mm_history_get_entries (self->history));
  update (self);
}

static void
on_width_changed (MmStatisticsWindow *self)
{
  int width;

  g_object_get (self, "default-width", &width, NULL);
  if (self->narrow == (width < NARROW_WIDTH))
    return;

  self->narrow = width < NARROW_WIDTH;
  if (self->narrow)
    gtk_widget_add_css_class (GTK_WIDGET (self), "narrow");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "narrow");
  self->list_is_stale = TRUE;
  update_list (self);
}

static void
play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (MmStatisticsWindow) self = g_object_ref (MM_STATISTICS_WINDOW (widget));

  g_signal_emit (self, signals[SIGNAL_PLAY], 0, get_kind (self));
  gtk_window_close (GTK_WINDOW (self));
}

static void
hand_over_selected (MmStatisticsWindow *self, guint signal)
{
  MmHistoryItem *item = gtk_single_selection_get_selected_item (self->selection);
  g_autoptr (MmStatisticsWindow) alive = g_object_ref (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (MmRecord) record = NULL;

  if (item == NULL || get_kind (self) != MM_HISTORY_MINES)
    return;

  record = mm_history_read_replay (self->history, mm_history_item_get_entry (item), &error);
  if (record == NULL)
    {
      say (self, g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)
                     ? _("The replay of this game is missing.")
                     : error->message);
      return;
    }

  g_signal_emit (alive, signals[signal], 0,
                 signal == SIGNAL_REPLAY ? (gpointer) record : (gpointer) record->layout);
  gtk_window_close (GTK_WINDOW (alive));
}

static void
replay_selected (MmStatisticsWindow *self)
{
  hand_over_selected (self, SIGNAL_REPLAY);
}

static void
retry_selected (MmStatisticsWindow *self)
{
  hand_over_selected (self, SIGNAL_RETRY);
}

static GBytes *
encode_csv (gpointer entries, const char *file_name, MmProgress *progress, GError **error)
{
  return mm_history_to_csv (entries);
}

static void
on_exported (gpointer owner, gpointer entries, gboolean saved, const char *message)
{
  say (owner, message);
}

static void
export_to (gpointer owner, GFile *file)
{
  static const MmFileWriterKind kind = { encode_csv, on_exported, (GDestroyNotify) g_array_unref };
  MmStatisticsWindow *self = owner;

  mm_file_writer_start (
      &kind, file, g_array_copy ((GArray *) mm_history_get_entries (self->history)), self, NULL);
}

static void
ask_to_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const MmFileType type = { _("Spreadsheet (CSV)"), "csv" };

  /* Translators: the second is a file's name, less its extension. */
  mm_prompt_save (widget, _("Export History"), C_("file name", "history"), &type, 1, export_to,
                  widget);
}

static void
clear (gpointer owner)
{
  mm_history_clear (MM_STATISTICS_WINDOW (owner)->history);
}

static void
ask_to_clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mm_prompt_confirm (widget, _("Clear the History?"),
                     _("All best times, statistics and replays of both games will be deleted for "
                        "good."),
                     _("C_lear"), clear, widget);
}

static void
mm_statistics_window_dispose (GObject *object)
{
  MmStatisticsWindow *self = MM_STATISTICS_WINDOW (object);

  if (self->history != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->history, self);
      g_signal_handlers_disconnect_by_data (self->player_filter, self);
    }
  g_clear_pointer (&self->entries, g_array_unref);
  self->list_is_stale = FALSE;
  g_clear_handle_id (&self->extend_id, g_source_remove);
  g_clear_object (&self->history);

  G_OBJECT_CLASS (mm_statistics_window_parent_class)->dispose (object);
}

static void
mm_statistics_window_class_init (MmStatisticsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_statistics_window_dispose;

  signals[SIGNAL_PLAY] = g_signal_new ("play", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SIGNAL_REPLAY] = g_signal_new ("replay", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_RETRY] = g_signal_new ("retry", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "statistics.export", NULL, ask_to_export);
  gtk_widget_class_install_action (widget_class, "statistics.clear", NULL, ask_to_clear);
  gtk_widget_class_install_action (widget_class, "statistics.sort", "i", sort);
  gtk_widget_class_install_action (widget_class, "statistics.play", NULL, play);
  gtk_widget_class_install_action (widget_class, "statistics.show-games", NULL, show_games);
  gtk_widget_class_install_action (widget_class, "statistics.show-overview", NULL, show_overview);
  gtk_widget_class_add_binding_action (widget_class,
                                       mm_locale_is_right_to_left () ? GDK_KEY_Right : GDK_KEY_Left,
                                       GDK_ALT_MASK, "statistics.show-overview", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (MM_TYPE_PLAYER_FILTER);
  g_type_ensure (MM_TYPE_GAMES_FILTER);
  g_type_ensure (MM_TYPE_STATISTICS_INVITATION);
  g_type_ensure (MM_TYPE_STATISTICS_OVERVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/mm/statistics/mm-statistics-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, maze_toggle);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, player_filter);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, overview);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, games);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, filter);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, figures);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, sorted);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, shown);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, selection);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, replay_button);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, retry_button);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, invitation);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, message);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsWindow, sort_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
  gtk_widget_class_bind_template_callback (widget_class, replay_selected);
  gtk_widget_class_bind_template_callback (widget_class, retry_selected);
}

static void
mm_statistics_window_init (MmStatisticsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mm_click_guard_attach (GTK_WINDOW (self));
  mm_mirroring_show_first_column (self->games);
  gtk_sort_list_model_set_sorter (self->sorted, gtk_column_view_get_sorter (self->games));
  g_signal_connect_object (self->sorted, "notify::pending", G_CALLBACK (show_top_once_sorted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "notify::selected-item",
                           G_CALLBACK (on_selection_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::default-width", G_CALLBACK (on_width_changed), NULL);
}

MmStatisticsWindow *
mm_statistics_window_new (GtkWindow *parent, MmHistory *history, MmHistoryKind kind)
{
  MmStatisticsWindow *self =
      g_object_new (MM_TYPE_STATISTICS_WINDOW, "transient-for", parent, NULL);

  /* The window is no wider than a narrow parent. */
  if (gtk_widget_get_width (GTK_WIDGET (parent)) < NARROW_WIDTH)
    g_object_set (self, "default-width", gtk_widget_get_width (GTK_WIDGET (parent)), NULL);

  self->history = g_object_ref (history);
  gtk_toggle_button_set_active (self->maze_toggle, kind == MM_HISTORY_MAZE);
  g_signal_connect_swapped (history, "changed", G_CALLBACK (on_history_changed), self);
  g_signal_connect_swapped (self->player_filter, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->maze_toggle, "toggled", G_CALLBACK (update), self);
  on_history_changed (self);

  return self;
}
