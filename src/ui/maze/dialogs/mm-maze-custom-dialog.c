/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-custom-dialog.h"

#include <glib/gi18n.h>

#include "mm-maze-generator.h"
#include "mm-row.h"
#include "mm-settings.h"

struct _MmMazeCustomDialog
{
  MmDialog parent_instance;

  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *loops;
  GtkDropDown *generator;
  GtkEditable *seed;
  GtkLabel *description;
  MmRow *seed_row;
};

G_DEFINE_FINAL_TYPE (MmMazeCustomDialog, mm_maze_custom_dialog, MM_TYPE_DIALOG)

static const MmMazeGenerator *
get_generator (MmMazeCustomDialog *self)
{
  return mm_maze_generators[gtk_drop_down_get_selected (self->generator)];
}

static char *
dup_seed_text (MmMazeCustomDialog *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->seed)));
}

static void
on_generator_changed (MmMazeCustomDialog *self)
{
  gtk_label_set_text (self->description, _(get_generator (self)->description));
}

static void
on_seed_changed (MmMazeCustomDialog *self)
{
  g_autofree char *text = dup_seed_text (self);
  gboolean valid = *text == '\0' || mm_maze_custom_dialog_get_seed (self, NULL);

  g_object_set (self, "can-accept", valid, NULL);
  g_object_set (self->seed_row, "subtitle",
                valid ? _("The same seed gives the same maze")
                      : _("A seed is a whole number of up to 19 digits"),
                NULL);
  if (valid)
    gtk_widget_remove_css_class (GTK_WIDGET (self->seed), "error");
  else
    gtk_widget_add_css_class (GTK_WIDGET (self->seed), "error");
}

static void
store_number (GtkSpinButton *button, const char *key)
{
  g_settings_set_int (mm_settings_get (), key, gtk_spin_button_get_value_as_int (button));
}

/* It is connected before any other handler, so that they all find the settings written. */
static void
on_accepted (MmMazeCustomDialog *self)
{
  store_number (self->width, "maze-width");
  store_number (self->height, "maze-height");
  store_number (self->loops, "maze-loops");
  g_settings_set_string (mm_settings_get (), "maze-algorithm", get_generator (self)->id);
  g_settings_set_string (mm_settings_get (), "maze-size", "custom");
}

static void
load_number (GtkSpinButton *button, const char *key, int min, int max)
{
  gtk_spin_button_set_range (button, min, max);
  gtk_spin_button_set_increments (button, 1, 10);
  gtk_spin_button_set_value (button, g_settings_get_int (mm_settings_get (), key));
}

static void
load_generators (MmMazeCustomDialog *self)
{
  g_autofree char *id = g_settings_get_string (mm_settings_get (), "maze-algorithm");
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected = 0;

  for (guint i = 0; mm_maze_generators[i] != NULL; i++)
    {
      gtk_string_list_append (names, _(mm_maze_generators[i]->name));
      if (g_str_equal (mm_maze_generators[i]->id, id))
        selected = i;
    }

  gtk_drop_down_set_model (self->generator, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->generator, selected);
  g_signal_connect_object (self->generator, "notify::selected", G_CALLBACK (on_generator_changed),
                           self, G_CONNECT_SWAPPED);
  on_generator_changed (self);
}

static void
mm_maze_custom_dialog_class_init (MmMazeCustomDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MM_TYPE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/mm/maze/dialogs/mm-maze-custom-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, width);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, height);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, loops);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, generator);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, description);
  gtk_widget_class_bind_template_child (widget_class, MmMazeCustomDialog, seed_row);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_accepted);
}

static void
mm_maze_custom_dialog_init (MmMazeCustomDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  load_number (self->width, "maze-width", 1, MM_MAZE_MAX_ROOMS);
  load_number (self->height, "maze-height", 1, MM_MAZE_MAX_ROOMS);
  load_number (self->loops, "maze-loops", 0, 100);
  load_generators (self);
  on_seed_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->width));
}

GtkWidget *
mm_maze_custom_dialog_new (void)
{
  return g_object_new (MM_TYPE_MAZE_CUSTOM_DIALOG, NULL);
}

gboolean
mm_maze_custom_dialog_get_seed (MmMazeCustomDialog *self, guint64 *seed)
{
  g_autofree char *text = NULL;

  g_return_val_if_fail (MM_IS_MAZE_CUSTOM_DIALOG (self), FALSE);

  text = dup_seed_text (self);
  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL);
}
