/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-statistics-overview.h"

#include "mm-clock.h"
#include "mm-drop-down.h"
#include "mm-history-columns.h"
#include "mm-history-summary.h"
#include "mm-printable.h"
#include "mm-time-chart.h"
#include "mm-top-ten.h"

#include <glib/gi18n.h>

/* Each row is a widget, so a history of very many sizes lists only the first. */
#define MAX_BEST_TIMES 60
#define TILES_IN_A_ROW 3

struct _MmStatisticsOverview
{
  GtkBox parent_instance;

  GArray *entries;
  GArray *summaries;
  gboolean only_wins;

  GtkDropDown *category;
  GtkGrid *tiles;
  MmTimeChart *chart;
  GtkLabel *legend;
  MmTopTen *top_ten;
  GtkWidget *best_section;
  GtkGrid *best_times;
};

G_DEFINE_FINAL_TYPE (MmStatisticsOverview, mm_statistics_overview, GTK_TYPE_BOX)

static void
empty_grid (GtkGrid *grid)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (grid))) != NULL;)
    gtk_grid_remove (grid, child);
}

static GtkWidget *
create_label (const char *text, const char *style, float xalign)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

/* Takes ownership of @value, which is NULL if the figure does not exist yet. */
static void
set_tile (MmStatisticsOverview *self,
          int place,
          const char *title,
          char *value,
          const char *meaning)
{
  GtkWidget *tile = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *caption = create_label (title, "detail", 0.5F);

  gtk_label_set_justify (GTK_LABEL (caption), GTK_JUSTIFY_CENTER);
  gtk_box_append (GTK_BOX (tile), create_label (value != NULL ? value : "–", "figure", 0.5F));
  gtk_box_append (GTK_BOX (tile), caption);
  gtk_widget_set_css_classes (tile, (const char *[]){ "form", "tile", NULL });
  gtk_widget_set_tooltip_text (tile, meaning);
  gtk_grid_attach (self->tiles, tile, place % TILES_IN_A_ROW, place / TILES_IN_A_ROW, 1, 1);
  g_free (value);
}

static char *
format_percentage (double share)
{
  return g_strdup_printf (_("%.0f%%"), 100 * share);
}

static void
show_mines_tiles (MmStatisticsOverview *self, const MmHistorySummary *summary)
{
  set_tile (self, 3, _("Win Rate"), format_percentage ((double) summary->won / summary->played),
            _("The share of games won, with or without assistance"));
  set_tile (self, 4, _("Streak"), g_strdup_printf ("%'u", summary->streak),
            _("Unassisted wins since the last loss"));
  set_tile (self, 5, _("Longest Streak"), g_strdup_printf ("%'u", summary->longest_streak), NULL);
}

static void
show_maze_tiles (MmStatisticsOverview *self, const MmHistorySummary *summary)
{
  set_tile (self, 3, _("Unassisted"), g_strdup_printf ("%'u", summary->ranked), NULL);
  set_tile (self, 4, _("Shortest Paths"), g_strdup_printf ("%'u", summary->perfect),
            _("Unassisted games with no move wasted"));
  set_tile (self, 5, _("Extra Moves"),
            summary->ranked > 0 ? format_percentage (summary->mean_detour) : NULL,
            _("How much longer than the shortest path an unassisted game is, on average"));
}

static char *
describe_chart (guint n_times)
{
  guint window = mm_time_chart_get_window (n_times);

  if (n_times == 0)
    return g_strdup (_("Win a game without help, and its time will appear here."));
  if (n_times == 1)
    return g_strdup (_("The star is your first unassisted win. Win again to see your progress."));

  return g_strdup_printf (
      ngettext (
          "Each dot is an unassisted win, and the star is the best. The line averages the last %u win.",
          "Each dot is an unassisted win, and the star is the best. The line averages the last %u wins.",
          window),
      window);
}

static void
show_chart (MmStatisticsOverview *self, const MmHistorySummary *summary)
{
  g_autoptr (GArray) times = mm_history_list_times (self->entries, &summary->latest);
  g_autofree char *legend = describe_chart (times->len);

  mm_time_chart_set_times (self->chart, times);
  gtk_label_set_text (self->legend, legend);
}

static void
show_category (MmStatisticsOverview *self)
{
  guint selected = gtk_drop_down_get_selected (self->category);
  const char *ranked_only = _("Assisted games do not count");
  const MmHistorySummary *summary;
  gboolean has_times;

  if (self->summaries == NULL || selected >= self->summaries->len)
    return;

  summary = &g_array_index (self->summaries, MmHistorySummary, selected);
  has_times = summary->ranked > 0;

  empty_grid (self->tiles);
  set_tile (self, 0, _("Best Time"), has_times ? mm_clock_format_precise (summary->best_ms) : NULL,
            ranked_only);
  if (has_times)
    gtk_widget_add_css_class (gtk_grid_get_child_at (self->tiles, 0, 0), "best");
  set_tile (self, 1, _("Average"), has_times ? mm_clock_format_precise (summary->mean_ms) : NULL,
            ranked_only);
  set_tile (self, 2, self->only_wins ? _("Wins") : _("Games"),
            g_strdup_printf ("%'u", summary->played), NULL);
  if (summary->latest.kind == MM_HISTORY_MAZE)
    show_maze_tiles (self, summary);
  else if (!self->only_wins)
    show_mines_tiles (self, summary);

  show_chart (self, summary);
  gtk_widget_set_visible (GTK_WIDGET (self->top_ten),
                          has_times && summary->latest.kind == MM_HISTORY_MINES);
  mm_top_ten_show (self->top_ten, self->entries, &summary->latest);
}

static void
show_best_times (MmStatisticsOverview *self)
{
  int row = 0;

  empty_grid (self->best_times);
  for (guint i = 0; i < self->summaries->len && row < MAX_BEST_TIMES; i++)
    {
      const MmHistorySummary *summary = &g_array_index (self->summaries, MmHistorySummary, i);
      const MmHistoryEntry *entry = &summary->latest;
      g_autofree char *size = mm_history_describe_size (entry);
      g_autofree char *time = mm_clock_format_precise (summary->best_ms);
      g_autofree char *player = mm_text_make_printable (summary->best_player);
      g_autofree char *detail = mm_history_join (mm_history_describe_variant (entry), player);
      GtkWidget *rule;

      if (summary->ranked == 0)
        continue;

      rule = create_label (detail, "dim-label", 0);
      gtk_widget_set_hexpand (rule, TRUE);
      gtk_grid_attach (self->best_times, create_label (size, "size", 0), 0, row, 1, 1);
      gtk_grid_attach (self->best_times, rule, 1, row, 1, 1);
      gtk_grid_attach (self->best_times, create_label (time, "time", 1), 2, row, 1, 1);
      row++;
    }

  gtk_widget_set_visible (self->best_section, row > 0);
}

static void
list_categories (MmStatisticsOverview *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  gint64 latest_time = 0;
  guint latest = 0;

  for (guint i = 0; i < self->summaries->len; i++)
    {
      const MmHistoryEntry *entry = &g_array_index (self->summaries, MmHistorySummary, i).latest;

      gtk_string_list_take (titles, mm_history_describe_category (entry));
      if (entry->finished_at > latest_time)
        {
          latest_time = entry->finished_at;
          latest = i;
        }
    }

  g_signal_handlers_block_by_func (self->category, show_category, self);
  gtk_drop_down_set_model (self->category, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (self->category, latest);
  g_signal_handlers_unblock_by_func (self->category, show_category, self);
}

static void
mm_statistics_overview_dispose (GObject *object)
{
  MmStatisticsOverview *self = MM_STATISTICS_OVERVIEW (object);

  g_clear_pointer (&self->summaries, g_array_unref);
  g_clear_pointer (&self->entries, g_array_unref);

  G_OBJECT_CLASS (mm_statistics_overview_parent_class)->dispose (object);
}

static void
mm_statistics_overview_class_init (MmStatisticsOverviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_statistics_overview_dispose;

  g_type_ensure (MM_TYPE_TIME_CHART);
  g_type_ensure (MM_TYPE_TOP_TEN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/mm/statistics/mm-statistics-overview.ui");
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsOverview, category);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsOverview, tiles);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsOverview, chart);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsOverview, legend);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsOverview, top_ten);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsOverview, best_section);
  gtk_widget_class_bind_template_child (widget_class, MmStatisticsOverview, best_times);
  gtk_widget_class_bind_template_callback (widget_class, show_category);
}

static void
mm_statistics_overview_init (MmStatisticsOverview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mm_drop_down_ellipsize (self->category);
}

void
mm_statistics_overview_show (MmStatisticsOverview *self,
                             const GArray *entries,
                             MmHistoryKind kind,
                             gboolean only_wins)
{
  g_clear_pointer (&self->summaries, g_array_unref);
  g_clear_pointer (&self->entries, g_array_unref);
  self->entries = g_array_ref ((GArray *) entries);
  self->summaries = mm_history_summarize (entries, kind);
  self->only_wins = only_wins;

  list_categories (self);
  show_category (self);
  show_best_times (self);
}
