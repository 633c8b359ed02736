/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-theme-chooser.h"

#include <glib/gi18n.h>

#include "mm-board-thumbnail.h"
#include "mm-picture-slot.h"
#include "mm-settings.h"
#include "mm-style.h"

#define CELL_SIZE 20
#define SLOTS_PER_ROW 3

struct _MmThemeChooser
{
  GtkBox parent_instance;

  GtkWidget *contrast_note;
  GtkWidget *problem;
};

G_DEFINE_FINAL_TYPE (MmThemeChooser, mm_theme_chooser, GTK_TYPE_BOX)

static GtkWidget *
create_note (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static GtkWidget *
create_themes (void)
{
  static const char *const cells[] = { "01##", "12F#", "####", NULL };
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 2, NULL);

  for (int i = 0; mm_board_themes[i] != NULL; i++)
    {
      const MmBoardTheme *theme = mm_board_themes[i];
      GtkWidget *button = mm_board_thumbnail_button_new (GTK_TYPE_TOGGLE_BUTTON,
                                                         g_dpgettext2 (NULL, "theme", theme->name),
                                                         theme, cells, CELL_SIZE);

      gtk_widget_add_css_class (button, "theme-choice");
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", theme->id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "themes.tile-style");
      gtk_box_append (GTK_BOX (box), button);
    }

  return box;
}

/* The problem takes the focus, so that a screen reader says it and it is scrolled into view. */
static void
on_slot_finished (MmThemeChooser *self, const char *problem)
{
  gtk_label_set_text (GTK_LABEL (self->problem), problem != NULL ? problem : "");
  gtk_widget_set_visible (self->problem, problem != NULL);
  if (problem != NULL)
    {
      gtk_widget_grab_focus (self->problem);
      gtk_label_select_region (GTK_LABEL (self->problem), 0, 0);
    }
}

static gboolean
is_pictures_theme (GValue *value, GVariant *id, gpointer data)
{
  g_value_set_boolean (value, g_str_equal (g_variant_get_string (id, NULL), mm_pictures_theme.id));
  return TRUE;
}

static GtkWidget *
create_pictures (MmThemeChooser *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  for (int role = 0; role < MM_N_PICTURES; role++)
    {
      GtkWidget *slot = mm_picture_slot_new (role);

      g_signal_connect_object (slot, "finished", G_CALLBACK (on_slot_finished), self,
                               G_CONNECT_SWAPPED);
      gtk_grid_attach (GTK_GRID (grid), slot, role % SLOTS_PER_ROW, role / SLOTS_PER_ROW, 1, 1);
    }

  self->problem = create_note ("", "error");
  g_object_set (self->problem, "visible", FALSE, "selectable", TRUE, NULL);

  gtk_box_append (
      GTK_BOX (box),
      create_note (
          _("Drop a PNG, GIF, JPEG or SVG picture on a tile, or click the tile to choose one."),
          "dim-label"));
  gtk_box_append (GTK_BOX (box), grid);
  gtk_box_append (GTK_BOX (box), self->problem);
  g_settings_bind_with_mapping (mm_settings_get (), "tile-style", box, "visible",
                                G_SETTINGS_BIND_GET, is_pictures_theme, NULL, NULL, NULL);

  return box;
}

static void
mm_theme_chooser_map (GtkWidget *widget)
{
  MmTheme variant = mm_style_get_theme (widget);

  gtk_widget_set_visible (MM_THEME_CHOOSER (widget)->contrast_note,
                          variant == MM_THEME_HIGH_CONTRAST ||
                              variant == MM_THEME_HIGH_CONTRAST_DARK);
  GTK_WIDGET_CLASS (mm_theme_chooser_parent_class)->map (widget);
}

static void
mm_theme_chooser_class_init (MmThemeChooserClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = mm_theme_chooser_map;
}

static void
mm_theme_chooser_init (MmThemeChooser *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) action = g_settings_create_action (mm_settings_get (), "tile-style");

  g_action_map_add_action (G_ACTION_MAP (actions), action);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "themes", G_ACTION_GROUP (actions));
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);

  self->contrast_note = create_note (
      _("High contrast is on, so the board keeps its high-contrast tiles."), "dim-label");
  gtk_widget_set_visible (self->contrast_note, FALSE);

  gtk_box_append (GTK_BOX (self), create_themes ());
  gtk_box_append (GTK_BOX (self), self->contrast_note);
  gtk_box_append (GTK_BOX (self), create_pictures (self));
}
