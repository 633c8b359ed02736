/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-accessible-names.h"

#include "mm-spoken-text.h"

/* The key of the name that a button last took from its label. */
#define LAST_NAME_KEY "mm-name-from-label"

static void
set_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* Returns the label that a button or a check button has made for its "label" property, or NULL. */
static GtkLabel *
find_own_label (GtkWidget *button)
{
  g_autofree char *text = NULL;

  g_object_get (button, "label", &text, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (button); text != NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LABEL (child))
      return GTK_LABEL (child);

  return NULL;
}

/* A name that the program has chosen in place of the label is kept. */
static void
name_after_label (GtkWidget *button)
{
  GtkLabel *label = find_own_label (button);
  g_autofree char *name =
      mm_accessible_dup_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);

  /* A button with an icon counts as labelled by its image, which has only a type's name. */
  if (label == NULL)
    {
      if (*name != '\0')
        set_name (button, name);
      return;
    }

  if (*name != '\0' && !g_str_equal (name, gtk_label_get_label (label)) &&
      g_strcmp0 (name, g_object_get_data (G_OBJECT (button), LAST_NAME_KEY)) != 0)
    {
      set_name (button, name);
      return;
    }

  set_name (button, gtk_label_get_text (label));
  g_object_set_data_full (G_OBJECT (button), LAST_NAME_KEY, g_strdup (gtk_label_get_text (label)),
                          g_free);
}

static void
name_after_parent (GtkWidget *widget)
{
  g_autofree char *name = mm_accessible_dup_property (
      GTK_ACCESSIBLE (gtk_widget_get_parent (widget)), GTK_ACCESSIBLE_PROPERTY_LABEL);

  if (*name != '\0')
    set_name (widget, name);
}

/* A page without a title, such as a menu's, takes the name of the nearest widget that has one. */
static void
name_stack_page (GtkStack *stack, GtkWidget *child)
{
  GtkStackPage *page = gtk_stack_get_page (stack, child);

  if (page == NULL || gtk_stack_page_get_title (page) != NULL)
    return;

  for (GtkWidget *holder = GTK_WIDGET (stack); holder != NULL;
       holder = gtk_widget_get_parent (holder))
    {
      g_autofree char *name =
          mm_accessible_dup_property (GTK_ACCESSIBLE (holder), GTK_ACCESSIBLE_PROPERTY_LABEL);

      if (*name != '\0')
        {
          gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                          name, -1);
          return;
        }
    }
}

static void
add_label_texts (GString *list, GtkWidget *widget)
{
  if (!gtk_widget_get_visible (widget))
    return;

  if (GTK_IS_LABEL (widget) && *gtk_label_get_text (GTK_LABEL (widget)) != '\0')
    mm_spoken_add_item (list, gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_label_texts (list, child);
}

/* A table reuses its rows for other items, so a row is named each time that it takes the focus. */
static void
name_table_row (GtkWidget *row, GtkStateFlags old_flags)
{
  GtkWidget *table = gtk_widget_get_ancestor (row, GTK_TYPE_COLUMN_VIEW);
  g_autoptr (GString) name = NULL;
  guint index = 0;

  if (table == NULL || !(gtk_widget_get_state_flags (row) & ~old_flags & GTK_STATE_FLAG_FOCUSED))
    return;

  name = g_string_new (NULL);
  for (GtkWidget *cell = gtk_widget_get_first_child (row); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell))
    {
      g_autoptr (GtkColumnViewColumn) column =
          g_list_model_get_item (gtk_column_view_get_columns (GTK_COLUMN_VIEW (table)), index++);
      g_autoptr (GString) texts = g_string_new (NULL);

      add_label_texts (texts, cell);
      if (column != NULL && texts->len > 0)
        mm_spoken_add_item_printf (name, "%s: %s", gtk_column_view_column_get_title (column),
                                   texts->str);
    }

  set_name (row, name->str);
}

static gboolean
is_table_body (GtkWidget *widget)
{
  return GTK_IS_LIST_VIEW (widget) && GTK_IS_COLUMN_VIEW (gtk_widget_get_parent (widget));
}

static gboolean
on_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_STACK (parent))
    name_stack_page (GTK_STACK (parent), widget);

  if (is_table_body (widget))
    name_after_parent (widget);

  if (is_table_body (parent))
    {
      g_signal_handlers_disconnect_by_func (widget, name_table_row, NULL);
      g_signal_connect (widget, "state-flags-changed", G_CALLBACK (name_table_row), NULL);
      if (gtk_widget_is_focus (widget))
        name_table_row (widget, GTK_STATE_FLAG_NORMAL);
    }

  if ((GTK_IS_TOGGLE_BUTTON (widget) || GTK_IS_POPOVER_MENU (widget)) &&
      (GTK_IS_DROP_DOWN (parent) || GTK_IS_MENU_BUTTON (parent)))
    {
      name_after_parent (widget);
    }
  else if (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget))
    {
      name_after_label (widget);
      g_signal_handlers_disconnect_by_func (widget, name_after_label, NULL);
      g_signal_connect (widget, "notify::label", G_CALLBACK (name_after_label), NULL);
      g_signal_connect (widget, "notify::icon-name", G_CALLBACK (name_after_label), NULL);
    }

  return G_SOURCE_CONTINUE;
}

void
mm_accessible_names_start (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_map, NULL, NULL);
}

/* GTK has no getter, but its check for tests returns a value that differs from the one given. */
char *
mm_accessible_dup_property (GtkAccessible *accessible, GtkAccessibleProperty property)
{
  char *value = gtk_test_accessible_has_property (accessible, property)
                    ? gtk_test_accessible_check_property (accessible, property, "")
                    : NULL;

  return value != NULL ? value : g_strdup ("");
}
