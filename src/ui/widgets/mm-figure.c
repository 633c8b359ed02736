/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-figure.h"

#include "mm-label-text.h"

struct _MmFigure
{
  GtkBox parent_instance;

  GtkWidget *icon;
  GtkWidget *value;
  GtkWidget *unit;
};

enum
{
  PROP_ICON_NAME = 1,
  PROP_VALUE,
  PROP_UNIT,
  PROP_DESCRIPTION,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (MmFigure, mm_figure, GTK_TYPE_BOX)

static void
mm_figure_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MmFigure *self = MM_FIGURE (object);

  switch (id)
    {
    case PROP_ICON_NAME:
      gtk_image_set_from_icon_name (GTK_IMAGE (self->icon), g_value_get_string (value));
      break;
    case PROP_VALUE:
      mm_label_show_text (self->value, g_value_get_string (value));
      break;
    case PROP_UNIT:
      mm_label_show_text (self->unit, g_value_get_string (value));
      break;
    case PROP_DESCRIPTION:
      gtk_widget_set_tooltip_text (GTK_WIDGET (self), g_value_get_string (value));
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->value),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      g_value_get_string (value), -1);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

/* The unit gives way when the row is short of room, and is then left out rather than cut short. */
static void
mm_figure_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MmFigure *self = MM_FIGURE (widget);

  gtk_widget_snapshot_child (widget, self->icon, snapshot);
  gtk_widget_snapshot_child (widget, self->value, snapshot);
  if (!pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (self->unit))))
    gtk_widget_snapshot_child (widget, self->unit, snapshot);
}

static void
mm_figure_class_init (MmFigureClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = mm_figure_set_property;
  widget_class->snapshot = mm_figure_snapshot;

  properties[PROP_ICON_NAME] = g_param_spec_string ("icon-name", NULL, NULL, NULL, flags);
  properties[PROP_VALUE] = g_param_spec_string ("value", NULL, NULL, NULL, flags);
  properties[PROP_UNIT] = g_param_spec_string ("unit", NULL, NULL, NULL, flags);
  properties[PROP_DESCRIPTION] = g_param_spec_string ("description", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "mmfigure");
}

static void
mm_figure_init (MmFigure *self)
{
  self->icon = g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                             "valign", GTK_ALIGN_CENTER, NULL);
  self->value = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_BASELINE, "xalign", 0.0F, NULL);
  self->unit = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_BASELINE, "visible", FALSE,
                             "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (self->value, "figure");
  gtk_widget_add_css_class (self->unit, "detail");
  gtk_box_append (GTK_BOX (self), self->icon);
  gtk_box_append (GTK_BOX (self), self->value);
  gtk_box_append (GTK_BOX (self), self->unit);
}

void
mm_figure_set (MmFigure *self, const char *value, const char *unit)
{
  mm_label_show_text (self->value, value);
  mm_label_show_text (self->unit, unit);
}
