/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-top-ten.h"

#include <glib/gi18n.h>

#include "mm-day.h"
#include "mm-drop-down.h"
#include "mm-history-columns.h"
#include "mm-history-top.h"
#include "mm-label-text.h"
#include "mm-metric-labels.h"

/* The figure that each MmTopOrder ranks by. */
static const MmMetric metrics[] = {
  [MM_TOP_BY_TIME] = MM_METRIC_TIME,
  [MM_TOP_BY_SPEED] = MM_METRIC_SPEED,
  [MM_TOP_BY_EFFICIENCY] = MM_METRIC_EFFICIENCY,
};

struct _MmTopTen
{
  GtkBox parent_instance;

  GtkDropDown *order;
  GtkDropDown *flags;
  GtkGrid *rows;

  GArray *entries;
  MmHistoryEntry like;
};

G_DEFINE_FINAL_TYPE (MmTopTen, mm_top_ten, GTK_TYPE_BOX)

static GtkWidget *
add_label (MmTopTen *self, int column, int row, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0F, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_grid_attach (self->rows, label, column, row, 1, 1);
  return label;
}

static void
add_row (MmTopTen *self, int row, const MmHistoryEntry *entry, MmMetric metric)
{
  g_autoptr (GDateTime) moment =
      g_date_time_new_from_unix_local (entry->finished_at / G_USEC_PER_SEC);
  g_autofree char *place = g_strdup_printf ("%d", row + 1);
  g_autofree char *value = mm_metric_format (metric, &entry->score);
  g_autofree char *date = g_date_time_format (moment, mm_day_get_short_format ());
  g_autofree char *time = mm_metric_format (MM_METRIC_TIME, &entry->score);
  g_autofree char *bbbv =
      g_strdup_printf ("%s %'d", mm_metric_get_title (MM_METRIC_3BV), entry->score.bbbv);
  g_autofree char *player = mm_label_text_new (entry->player, MM_LABEL_NAME_LENGTH);
  g_autofree char *details = mm_history_join (player, metric == MM_METRIC_TIME ? bbbv : time);

  add_label (self, 0, row, place, "dim-label");
  add_label (self, 1, row, value, "time");
  g_object_set (add_label (self, 2, row, details, "dim-label"), "xalign", 0.0F, "hexpand", TRUE,
                "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  add_label (self, 3, row, date, "dim-label");
}

static void
update (MmTopTen *self)
{
  MmTopOrder order = MIN (gtk_drop_down_get_selected (self->order), MM_TOP_BY_EFFICIENCY);
  g_autoptr (GArray) top = NULL;

  if (self->entries == NULL)
    return;

  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self->rows))) != NULL;)
    gtk_grid_remove (self->rows, child);

  top = mm_history_list_top (self->entries, &self->like, order,
                             gtk_drop_down_get_selected (self->flags));
  for (guint i = 0; i < top->len; i++)
    add_row (self, (int) i, &g_array_index (top, MmHistoryEntry, i), metrics[order]);
  if (top->len == 0)
    g_object_set (add_label (self, 0, 0, _("No unassisted win of this kind yet"), "dim-label"),
                  "xalign", 0.0F, "wrap", TRUE, NULL);
}

static GtkDropDown *
add_choice (MmTopTen *self, GtkWidget *box, const char *name, const char *const *choices)
{
  GtkDropDown *drop_down = GTK_DROP_DOWN (gtk_drop_down_new_from_strings (choices));

  mm_drop_down_ellipsize (drop_down);
  gtk_accessible_update_property (GTK_ACCESSIBLE (drop_down), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (update), self);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (drop_down));
  return drop_down;
}

static void
mm_top_ten_dispose (GObject *object)
{
  g_clear_pointer (&MM_TOP_TEN (object)->entries, g_array_unref);

  G_OBJECT_CLASS (mm_top_ten_parent_class)->dispose (object);
}

static void
mm_top_ten_class_init (MmTopTenClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mm_top_ten_dispose;
}

static void
mm_top_ten_init (MmTopTen *self)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", _("Top Ten"), "xalign", 0.0F, NULL);
  GtkWidget *choices = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  self->order = add_choice (self, choices, _("Rank by"),
                            (const char *[]){ mm_metric_get_title (metrics[0]),
                                              mm_metric_get_title (metrics[1]),
                                              mm_metric_get_title (metrics[2]), NULL });
  self->flags = add_choice (
      self, choices, _("Use of flags"),
      (const char *[]){ _("With or Without Flags"), _("With Flags"), _("Without Flags"), NULL });
  self->rows = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 8, "css-classes",
                             (const char *[]){ "form", "best-times", NULL }, NULL);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, "margin-top", 8, NULL);
  gtk_widget_add_css_class (heading, "heading");
  gtk_box_append (GTK_BOX (self), heading);
  gtk_box_append (GTK_BOX (self), choices);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->rows));
}

void
mm_top_ten_show (MmTopTen *self, const GArray *entries, const MmHistoryEntry *like)
{
  g_array_ref ((GArray *) entries);
  g_clear_pointer (&self->entries, g_array_unref);
  self->entries = (GArray *) entries;
  self->like = *like;
  update (self);
}
