/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-history-columns.h"

#include "mm-clock.h"
#include "mm-first-steps.h"
#include "mm-history-list.h"
#include "mm-label-text.h"
#include "mm-metric-labels.h"
#include "mm-topology.h"

#include <glib/gi18n.h>

#include "mm-day.h"
#include "mm-locale.h"

typedef enum
{
  COLUMN_DATE,
  COLUMN_BOARD,
  COLUMN_MAZE,
  COLUMN_RESULT,
  COLUMN_TIME,
  COLUMN_3BV,
  COLUMN_SPEED,
  COLUMN_EFFICIENCY,
  COLUMN_MOVES,
} Column;

/* A cell has a line of text, and maybe a dim one under it. */
typedef struct
{
  char *text;
  char *detail;
} Lines;

static MmMetric
get_metric (Column column)
{
  static const MmMetric metrics[] = { MM_METRIC_TIME, MM_METRIC_3BV, MM_METRIC_SPEED,
                                      MM_METRIC_EFFICIENCY };

  return metrics[column - COLUMN_TIME];
}

static const char *
get_title (Column column)
{
  switch (column)
    {
    case COLUMN_DATE:
      return _("Date");
    case COLUMN_BOARD:
      return _("Board");
    case COLUMN_MAZE:
      return _("Maze");
    case COLUMN_RESULT:
      return _("Result");
    case COLUMN_MOVES:
      return _("Moves");
    default:
      return mm_metric_get_title (get_metric (column));
    }
}

static Lines
describe_date (const MmHistoryEntry *entry)
{
  g_autoptr (GDateTime) moment =
      g_date_time_new_from_unix_local (entry->finished_at / G_USEC_PER_SEC);

  return (Lines){ g_date_time_format (moment, mm_day_get_short_format ()),
                  g_date_time_format (moment, "%X") };
}

static Lines
describe (Column column, const MmHistoryEntry *entry)
{
  g_autofree char *player = mm_label_text_new (entry->player, MM_LABEL_NAME_LENGTH);
  const char *credit = entry->assisted ? C_("game", "Assisted") : player;
  const char *variant = mm_history_describe_variant (entry);
  g_autofree char *short_name = mm_label_text_new (entry->name, MM_LABEL_NAME_LENGTH);
  g_autofree char *name = mm_locale_keep_left_to_right (short_name);

  switch (column)
    {
    case COLUMN_DATE:
      return describe_date (entry);
    case COLUMN_BOARD:
      return (Lines){ mm_history_describe_size (entry), g_strdup (*name != '\0' ? name : variant) };
    case COLUMN_MAZE:
      return (Lines){ mm_history_describe_size (entry), mm_history_join (variant, name) };
    case COLUMN_RESULT:
      return (Lines){ g_strdup (entry->score.result == MM_RESULT_WON ? C_("game", "Won")
                                                                     : C_("game", "Lost")),
                      g_strdup (credit) };
    case COLUMN_TIME:
      return (Lines){ mm_clock_format_precise (entry->score.time_ms),
                      entry->kind == MM_HISTORY_MAZE ? g_strdup (credit) : NULL };
    case COLUMN_MOVES:
      return (Lines){ g_strdup_printf ("%'d", entry->moves),
                      /* Translators: the fewest moves that reach a maze's exit. */
                      g_strdup_printf (_("shortest %'d"), entry->shortest) };
    default:
      /* A game that ended at its first click took no time, and so has no speed. */
      if (column == COLUMN_SPEED && entry->score.time_ms == 0)
        return (Lines){ g_strdup ("–") };
      return (Lines){ mm_metric_format (get_metric (column), &entry->score) };
    }
}

static double
get_sort_key (Column column, const MmHistoryEntry *entry)
{
  switch (column)
    {
    case COLUMN_DATE:
      return (double) entry->finished_at;
    case COLUMN_RESULT:
      return 2.0 * entry->score.result + entry->assisted;
    case COLUMN_TIME:
      return entry->score.time_ms;
    case COLUMN_3BV:
      return entry->score.bbbv;
    case COLUMN_SPEED:
      return mm_score_get_speed (&entry->score);
    case COLUMN_EFFICIENCY:
      return mm_score_get_efficiency (&entry->score);
    default:
      return entry->moves;
    }
}

static int
compare_items (gconstpointer a, gconstpointer b, gpointer data)
{
  Column column = GPOINTER_TO_UINT (data);
  const MmHistoryEntry *first = mm_history_item_get_entry ((MmHistoryItem *) a);
  const MmHistoryEntry *second = mm_history_item_get_entry ((MmHistoryItem *) b);
  double difference;

  if (column == COLUMN_BOARD || column == COLUMN_MAZE)
    return mm_history_entry_compare_category (first, second);

  difference = get_sort_key (column, first) - get_sort_key (column, second);
  return (difference > 0) - (difference < 0);
}

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *item, gpointer data)
{
  Column column = GPOINTER_TO_UINT (data);
  gboolean may_name_player = column == COLUMN_RESULT || column == COLUMN_TIME;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (int line = 0; line < 2; line++)
    {
      GtkWidget *label = gtk_label_new (NULL);

      gtk_label_set_xalign (GTK_LABEL (label), 0);
      if (column == COLUMN_BOARD || column == COLUMN_MAZE || (line > 0 && may_name_player))
        gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
      gtk_label_set_max_width_chars (GTK_LABEL (label), may_name_player ? 9 : 6);
      if (line > 0)
        gtk_widget_add_css_class (label, "detail");
      gtk_box_append (GTK_BOX (box), label);
    }

  if (column >= COLUMN_3BV && column <= COLUMN_EFFICIENCY)
    gtk_widget_set_tooltip_text (box, mm_metric_get_meaning (get_metric (column)));
  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  gtk_list_item_set_child (item, box);
}

/* Takes @text. */
static void
show_line (GtkWidget *label, char *text)
{
  gtk_label_set_text (GTK_LABEL (label), text != NULL ? text : "");
  gtk_widget_set_visible (label, text != NULL && *text != '\0');
  g_free (text);
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *item, gpointer data)
{
  GtkWidget *box = gtk_list_item_get_child (item);
  Lines lines =
      describe (GPOINTER_TO_UINT (data), mm_history_item_get_entry (gtk_list_item_get_item (item)));

  show_line (gtk_widget_get_first_child (box), lines.text);
  show_line (gtk_widget_get_last_child (box), lines.detail);
}

static void
append_column (GtkColumnView *view, Column id)
{
  gpointer data = GUINT_TO_POINTER (id);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSorter) sorter = GTK_SORTER (gtk_custom_sorter_new (compare_items, data, NULL));
  g_autoptr (GtkColumnViewColumn) column = NULL;

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), data);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), data);
  column = gtk_column_view_column_new (get_title (id), factory);
  gtk_column_view_column_set_sorter (column, sorter);
  gtk_column_view_column_set_expand (column, id == COLUMN_BOARD || id == COLUMN_MAZE);
  gtk_column_view_append_column (view, column);
}

void
mm_history_columns_set (GtkColumnView *view, MmHistoryKind kind, gboolean narrow)
{
  static const Column maze[] = { COLUMN_DATE, COLUMN_MAZE, COLUMN_TIME, COLUMN_MOVES };
  static const Column mines[] = { COLUMN_DATE, COLUMN_BOARD, COLUMN_RESULT,    COLUMN_TIME,
                                  COLUMN_3BV,  COLUMN_SPEED, COLUMN_EFFICIENCY };
  GListModel *columns = gtk_column_view_get_columns (view);
  gsize count = narrow || kind == MM_HISTORY_MAZE ? G_N_ELEMENTS (maze) : G_N_ELEMENTS (mines);

  gtk_column_view_sort_by_column (view, NULL, GTK_SORT_ASCENDING);
  while (g_list_model_get_n_items (columns) > 0)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (columns, 0);

      gtk_column_view_remove_column (view, column);
    }

  for (gsize i = 0; i < count; i++)
    append_column (view, kind == MM_HISTORY_MAZE ? maze[i] : mines[i]);
}

char *
mm_history_describe_size (const MmHistoryEntry *entry)
{
  if (entry->kind == MM_HISTORY_MINES)
    return mm_first_steps_matches (entry->size, entry->rule) ? g_strdup (_("First Steps"))
                                                             : mm_board_size_describe (entry->size);

  if (entry->tiling > 0)
    /* Translators: %s is a kind of maze, such as "Circular Maze". */
    return g_strdup_printf (ngettext ("%s, %'d room", "%s, %'d rooms", entry->n_rooms),
                            _(mm_tilings[entry->tiling - 1]->title), entry->n_rooms);

  if (entry->has_rooms)
    /* Translators: the width and height of a maze, counted in rooms. */
    return g_strdup_printf (_("%d × %d rooms"), entry->size.width / 2, entry->size.height / 2);

  /* Translators: the width and height of a maze, counted in blocks. */
  return g_strdup_printf (_("%d × %d blocks"), entry->size.width, entry->size.height);
}

const char *
mm_history_describe_variant (const MmHistoryEntry *entry)
{
  if (entry->kind == MM_HISTORY_MINES)
    return mm_rule_get_title (entry->rule);

  return entry->fogged ? _("Fog") : "";
}

char *
mm_history_join (const char *first, const char *second)
{
  return g_strconcat (first, *first != '\0' && *second != '\0' ? " · " : "", second, NULL);
}

char *
mm_history_describe_category (const MmHistoryEntry *entry)
{
  g_autofree char *size = mm_history_describe_size (entry);

  return mm_history_join (size, mm_history_describe_variant (entry));
}
