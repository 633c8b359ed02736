/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-class-table.h"

#include <glib/gi18n.h>

#include "mm-check-list.h"

#define MARKS_KEY "mm-marks"

static const MmMarkSheet *
get_marks (GtkListItem *item)
{
  return g_object_get_data (gtk_list_item_get_item (item), MARKS_KEY);
}

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, mm_check_status_label_new ());
}

static void
show_pupil (GtkListItemFactory *factory, GtkListItem *item)
{
  g_object_set (gtk_list_item_get_child (item), "label", get_marks (item)->pupil, "tooltip-text",
                get_marks (item)->file, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "width-chars", 10,
                "max-width-chars", 22, "xalign", 0.0, NULL);
}

static void
show_score (GtkListItemFactory *factory, GtkListItem *item)
{
  guint out_of;
  guint score = mm_mark_sheet_get_score (get_marks (item), &out_of);
  g_autofree char *text = g_strdup_printf ("%u/%u", score, out_of);

  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)), text);
}

static void
show_check (GtkListItemFactory *factory, GtkListItem *item, const char *id)
{
  mm_check_status_label_show (gtk_list_item_get_child (item),
                              mm_mark_sheet_find (get_marks (item), id));
}

static void
add_column (GtkColumnView *view, const char *title, GCallback show, gconstpointer data)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) column = NULL;

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), NULL);
  g_signal_connect (factory, "bind", show, (gpointer) data);
  column = gtk_column_view_column_new (title, factory);
  gtk_column_view_column_set_expand (column, TRUE);
  gtk_column_view_append_column (view, column);
}

void
mm_class_table_fill (GtkColumnView *view, const GPtrArray *list)
{
  GListModel *columns = gtk_column_view_get_columns (view);
  GListStore *rows = g_list_store_new (G_TYPE_OBJECT);
  g_autoptr (GPtrArray) checks =
      list != NULL ? mm_mark_sheet_list_checks (list) : g_ptr_array_new ();
  g_autoptr (GtkSingleSelection) selection = NULL;

  gtk_column_view_set_model (view, NULL);
  while (g_list_model_get_n_items (columns) > 0)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (columns, 0);

      gtk_column_view_remove_column (view, column);
    }

  add_column (view, _("Pupil"), G_CALLBACK (show_pupil), NULL);
  add_column (view, _("Score"), G_CALLBACK (show_score), NULL);
  for (guint i = 0; i < checks->len; i++)
    add_column (view, checks->pdata[i], G_CALLBACK (show_check), checks->pdata[i]);

  for (guint i = 0; list != NULL && i < list->len; i++)
    {
      g_autoptr (GObject) row = g_object_new (G_TYPE_OBJECT, NULL);

      g_object_set_data (row, MARKS_KEY, list->pdata[i]);
      g_list_store_append (rows, row);
    }

  selection = gtk_single_selection_new (G_LIST_MODEL (rows));
  gtk_column_view_set_model (view, GTK_SELECTION_MODEL (selection));
}
