/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-row.h"

struct _MmRow
{
  GtkWidget parent_instance;

  GtkWidget *labels;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *control;
};

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_CONTROL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (MmRow, mm_row, GTK_TYPE_WIDGET)

static void
add_child (MmRow *self, GtkWidget *child, int column)
{
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (GTK_WIDGET (self));

  gtk_widget_set_parent (child, GTK_WIDGET (self));
  g_object_set (gtk_layout_manager_get_layout_child (grid, child), "column", column, NULL);
}

static GtkLabel *
add_label (MmRow *self)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);

  gtk_box_append (GTK_BOX (self->labels), label);
  return GTK_LABEL (label);
}

static void
name_widget (MmRow *self, GtkWidget *widget)
{
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_label_get_text (self->title),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, gtk_label_get_text (self->subtitle), -1);
}

static void
name_control (MmRow *self)
{
  if (self->control == NULL)
    return;

  /* GTK 4.8 would add the mnemonic's label to the name, and so say it twice. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->control),
                                 GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  name_widget (self, self->control);

  /* The focus of these rests on a child. */
  if (GTK_IS_DROP_DOWN (self->control) || GTK_IS_SPIN_BUTTON (self->control))
    name_widget (self, gtk_widget_get_first_child (self->control));
}

static void
mm_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MmRow *self = MM_ROW (object);

  switch (id)
    {
    case PROP_TITLE:
      gtk_label_set_text_with_mnemonic (self->title, g_value_get_string (value));
      break;
    case PROP_SUBTITLE:
      gtk_label_set_text (self->subtitle, g_value_get_string (value));
      gtk_widget_set_visible (GTK_WIDGET (self->subtitle),
                              *gtk_label_get_text (self->subtitle) != '\0');
      break;
    case PROP_CONTROL:
      self->control = g_value_get_object (value);
      gtk_widget_set_valign (self->control, GTK_ALIGN_CENTER);
      add_child (self, self->control, 1);
      gtk_label_set_mnemonic_widget (self->title, self->control);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }

  name_control (self);
}

static void
mm_row_dispose (GObject *object)
{
  MmRow *self = MM_ROW (object);

  g_clear_pointer (&self->labels, gtk_widget_unparent);
  g_clear_pointer (&self->control, gtk_widget_unparent);

  G_OBJECT_CLASS (mm_row_parent_class)->dispose (object);
}

static void
mm_row_class_init (MmRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = mm_row_set_property;
  object_class->dispose = mm_row_dispose;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", flags);
  properties[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, "", flags);
  properties[PROP_CONTROL] = g_param_spec_object ("control", NULL, NULL, GTK_TYPE_WIDGET, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  /* A box asks wrapped text how wide it must be at a given height. Where the text mixes fonts, as
   * Arabic with Latin letters does, the answer can be wider than the row. A grid never asks. */
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_GRID_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "mmrow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_row_init (MmRow *self)
{
  /* This gives the grid's one row the whole height, in which the children are centred. */
  g_object_set (gtk_widget_get_layout_manager (GTK_WIDGET (self)), "row-homogeneous", TRUE, NULL);

  self->labels = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                               TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  add_child (self, self->labels, 0);

  self->title = add_label (self);
  self->subtitle = add_label (self);
  gtk_widget_add_css_class (GTK_WIDGET (self->subtitle), "detail");
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), FALSE);
}

GtkWidget *
mm_row_new (const char *title, GtkWidget *control)
{
  return g_object_new (MM_TYPE_ROW, "title", title, "control", control, NULL);
}
