/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-preferences.h"

#include <glib/gi18n.h>

#include "mm-row.h"
#include "mm-settings.h"
#include "mm-theme-chooser.h"

struct _MmPreferences
{
  MmDialog parent_instance;

  GtkDropDown *color_scheme;
  GtkSwitch *speak_coordinates;
  GtkDropDown *cell_size;
  GtkSwitch *sound;
  GtkSwitch *question_marks;
  GtkSwitch *left_click_chords;
  GtkSwitch *dim_numbers;
  GtkSwitch *auto_flags;
  GtkSwitch *flag_button;
  GtkSwitch *show_metrics;
  GtkSwitch *ranked;
};

/* These are in pixels, and 0 fits the board to the window. */
static const int cell_sizes[] = { 0, 16, 20, 24, 28, 32, 40, 48, 56 };

G_DEFINE_FINAL_TYPE (MmPreferences, mm_preferences, MM_TYPE_DIALOG)

static gboolean
choice_to_index (GValue *value, GVariant *variant, gpointer data)
{
  const char *const *choices = data;

  for (guint i = 0; choices[i] != NULL; i++)
    if (g_str_equal (choices[i], g_variant_get_string (variant, NULL)))
      g_value_set_uint (value, i);

  return TRUE;
}

static GVariant *
index_to_choice (const GValue *value, const GVariantType *type, gpointer data)
{
  char **choices = data;
  guint index = g_value_get_uint (value);

  return index < g_strv_length (choices) ? g_variant_new_string (choices[index]) : NULL;
}

static void
bind_choice (const char *key, GtkDropDown *drop_down, const char *const *choices)
{
  g_settings_bind_with_mapping (mm_settings_get (), key, drop_down, "selected",
                                G_SETTINGS_BIND_DEFAULT, choice_to_index, index_to_choice,
                                (gpointer) choices, NULL);
}

/* A size that is not in the list shows as the next larger one. */
static gboolean
cell_size_to_index (GValue *value, GVariant *variant, gpointer data)
{
  guint index = 0;

  while (index + 1 < G_N_ELEMENTS (cell_sizes) && cell_sizes[index] < g_variant_get_int32 (variant))
    index++;
  g_value_set_uint (value, index);

  return TRUE;
}

static GVariant *
index_to_cell_size (const GValue *value, const GVariantType *type, gpointer data)
{
  guint index = g_value_get_uint (value);

  return index < G_N_ELEMENTS (cell_sizes) ? g_variant_new_int32 (cell_sizes[index]) : NULL;
}

static void
bind_cell_size (GtkDropDown *drop_down)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_string_list_append (names, _("Fit to Window"));
  for (gsize i = 1; i < G_N_ELEMENTS (cell_sizes); i++)
    gtk_string_list_take (
        names, g_strdup_printf (ngettext ("%d pixel", "%d pixels", cell_sizes[i]), cell_sizes[i]));

  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (names));
  g_settings_bind_with_mapping (mm_settings_get (), "cell-size", drop_down, "selected",
                                G_SETTINGS_BIND_DEFAULT, cell_size_to_index, index_to_cell_size,
                                NULL, NULL);
}

static void
bind_switch (const char *key, GtkSwitch *toggle)
{
  g_settings_bind (mm_settings_get (), key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
}

/* The preset overrules some options without changing them. */
static void
disable_when_ranked (GtkSwitch *toggle)
{
  g_settings_bind (mm_settings_get (), "mines-ranked",
                   gtk_widget_get_ancestor (GTK_WIDGET (toggle), MM_TYPE_ROW), "sensitive",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN);
}

static void
mm_preferences_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MM_TYPE_PREFERENCES);

  G_OBJECT_CLASS (mm_preferences_parent_class)->dispose (object);
}

static void
mm_preferences_class_init (MmPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_preferences_dispose;

  g_type_ensure (MM_TYPE_ROW);
  g_type_ensure (MM_TYPE_THEME_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, "/mm/mm-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, color_scheme);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, sound);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, speak_coordinates);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, cell_size);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, question_marks);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, left_click_chords);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, dim_numbers);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, auto_flags);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, flag_button);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, show_metrics);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, ranked);
}

static void
mm_preferences_init (MmPreferences *self)
{
  static const char *const color_schemes[] = { "system", "light", "dark", NULL };

  gtk_widget_init_template (GTK_WIDGET (self));

  bind_choice ("color-scheme", self->color_scheme, color_schemes);
  bind_switch ("sound", self->sound);
  bind_switch ("speak-coordinates", self->speak_coordinates);
  bind_cell_size (self->cell_size);
  bind_switch ("question-marks", self->question_marks);
  bind_switch ("left-click-chords", self->left_click_chords);
  bind_switch ("mines-dim-numbers", self->dim_numbers);
  bind_switch ("mines-auto-flags", self->auto_flags);
  bind_switch ("mines-flag-button", self->flag_button);
  disable_when_ranked (self->auto_flags);
  bind_switch ("mines-show-metrics", self->show_metrics);
  bind_switch ("mines-ranked", self->ranked);
  disable_when_ranked (self->question_marks);
}
