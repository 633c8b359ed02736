/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-mines-custom-dialog.h"

#include <glib/gi18n.h>

#include "mm-game-settings.h"
#include "mm-row.h"
#include "mm-settings.h"

struct _MmMinesCustomDialog
{
  MmDialog parent_instance;

  GtkDropDown *level; /* the levels, then Custom */
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *mines;
  GtkDropDown *rule;
  GtkDropDown *grade;
  MmRow *mines_row;
  MmRow *rule_row;
  GtkWidget *grade_row;

  gboolean updating; /* the controls are being set by the dialog, not by the user */
};

/* The rules, in the order of their list. */
static const MmRule rules[] = { MM_RULE_SAFE,     MM_RULE_OPENING, MM_RULE_NO_GUESS,
                                MM_RULE_FORGIVEN, MM_RULE_STRICT,  MM_RULE_COACH };

G_DEFINE_FINAL_TYPE (MmMinesCustomDialog, mm_mines_custom_dialog, MM_TYPE_DIALOG)

static MmBoardSize
get_size (MmMinesCustomDialog *self)
{
  return (MmBoardSize){ gtk_spin_button_get_value_as_int (self->width),
                        gtk_spin_button_get_value_as_int (self->height),
                        gtk_spin_button_get_value_as_int (self->mines) };
}

static MmRule
get_rule (MmMinesCustomDialog *self)
{
  return rules[MIN (gtk_drop_down_get_selected (self->rule), G_N_ELEMENTS (rules) - 1)];
}

static void
show_size (MmMinesCustomDialog *self, MmBoardSize size)
{
  int cells = size.width * size.height;
  g_autofree char *density = NULL;
  const MmLevel *level;

  size.mines = MIN (size.mines, cells - 1);
  level = mm_game_settings_find_level (mm_settings_get (), size);
  density = g_strdup_printf (_("%.1f%% of the cells"), 100.0 * size.mines / cells);

  self->updating = TRUE;
  gtk_spin_button_set_value (self->width, size.width);
  gtk_spin_button_set_value (self->height, size.height);
  gtk_spin_button_set_range (self->mines, 0, cells - 1);
  gtk_spin_button_set_value (self->mines, size.mines);
  gtk_drop_down_set_selected (self->level, level != NULL ? level - mm_levels : MM_N_LEVELS);
  g_object_set (self->mines_row, "subtitle", density, NULL);
  self->updating = FALSE;
}

static void
on_size_changed (MmMinesCustomDialog *self)
{
  if (!self->updating)
    show_size (self, get_size (self));
}

static void
on_level_changed (MmMinesCustomDialog *self)
{
  guint index = gtk_drop_down_get_selected (self->level);

  if (!self->updating)
    show_size (self, index < MM_N_LEVELS
                         ? mm_game_settings_get_level_size (mm_settings_get (), &mm_levels[index])
                         : mm_game_settings_get_custom_size (mm_settings_get ()));
}

static void
on_rule_changed (MmMinesCustomDialog *self)
{
  MmRule rule = get_rule (self);

  g_object_set (self->rule_row, "subtitle", mm_rule_get_description (rule), NULL);
  gtk_widget_set_sensitive (self->grade_row, rule == MM_RULE_NO_GUESS);
}

static void
mm_mines_custom_dialog_accepted (MmDialog *dialog)
{
  MmMinesCustomDialog *self = MM_MINES_CUSTOM_DIALOG (dialog);

  /* What has been typed counts, even if the field still has the focus. */
  gtk_spin_button_update (self->width);
  gtk_spin_button_update (self->height);
  gtk_spin_button_update (self->mines);

  mm_game_settings_set (mm_settings_get (),
                        &(MmGameSetup){ get_size (self), get_rule (self),
                                        (int) gtk_drop_down_get_selected (self->grade) });
}

static void
mm_mines_custom_dialog_class_init (MmMinesCustomDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MM_DIALOG_CLASS (klass)->accepted = mm_mines_custom_dialog_accepted;

  g_type_ensure (MM_TYPE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/mm/mines/dialogs/mm-mines-custom-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MmMinesCustomDialog, level);
  gtk_widget_class_bind_template_child (widget_class, MmMinesCustomDialog, width);
  gtk_widget_class_bind_template_child (widget_class, MmMinesCustomDialog, height);
  gtk_widget_class_bind_template_child (widget_class, MmMinesCustomDialog, mines);
  gtk_widget_class_bind_template_child (widget_class, MmMinesCustomDialog, rule);
  gtk_widget_class_bind_template_child (widget_class, MmMinesCustomDialog, grade);
  gtk_widget_class_bind_template_child (widget_class, MmMinesCustomDialog, mines_row);
  gtk_widget_class_bind_template_child (widget_class, MmMinesCustomDialog, rule_row);
  gtk_widget_class_bind_template_child (widget_class, MmMinesCustomDialog, grade_row);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_level_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_changed);
}

static void
mm_mines_custom_dialog_init (MmMinesCustomDialog *self)
{
  g_autoptr (GtkStringList) levels = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  MmGameSetup setup = mm_game_settings_get (mm_settings_get ());

  self->updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < MM_N_LEVELS; i++)
    gtk_string_list_append (levels, _(mm_levels[i].title));
  gtk_string_list_append (levels, _("Custom"));
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    gtk_string_list_append (titles, mm_rule_get_title (rules[i]));

  gtk_drop_down_set_model (self->level, G_LIST_MODEL (levels));
  gtk_drop_down_set_model (self->rule, G_LIST_MODEL (titles));
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    if (rules[i] == setup.rule)
      gtk_drop_down_set_selected (self->rule, i);
  gtk_drop_down_set_selected (self->grade, setup.grade);
  on_rule_changed (self);
  show_size (self, setup.size);
}

MmDialog *
mm_mines_custom_dialog_new (void)
{
  return g_object_new (MM_TYPE_MINES_CUSTOM_DIALOG, NULL);
}
