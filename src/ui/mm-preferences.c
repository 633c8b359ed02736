/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-preferences.h"

#include "mm-row.h"
#include "mm-settings.h"

struct _MmPreferences
{
  MmDialog parent_instance;

  GtkDropDown *color_scheme;
  GtkDropDown *tile_style;
  GtkSwitch *question_marks;
  GtkSwitch *left_click_chords;
};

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

static void
bind_switch (const char *key, GtkSwitch *toggle)
{
  g_settings_bind (mm_settings_get (), key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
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
  gtk_widget_class_set_template_from_resource (widget_class, "/mm/mm-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, color_scheme);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, tile_style);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, question_marks);
  gtk_widget_class_bind_template_child (widget_class, MmPreferences, left_click_chords);
}

static void
mm_preferences_init (MmPreferences *self)
{
  static const char *const color_schemes[] = { "system", "light", "dark", NULL };
  static const char *const tile_styles[] = { "modern", "classic", NULL };

  gtk_widget_init_template (GTK_WIDGET (self));

  bind_choice ("color-scheme", self->color_scheme, color_schemes);
  bind_choice ("tile-style", self->tile_style, tile_styles);
  bind_switch ("question-marks", self->question_marks);
  bind_switch ("left-click-chords", self->left_click_chords);
}
