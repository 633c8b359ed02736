/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-card.h"

struct _MmCard
{
  GtkToggleButton parent_instance;

  GtkBox *box;
  GtkLabel *title;
  GtkLabel *subtitle;
};

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_PICTURE,
  PROP_ICON_NAME,
  PROP_VERTICAL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (MmCard, mm_card, GTK_TYPE_TOGGLE_BUTTON)

static void
set_text (MmCard *self, GtkLabel *label, GtkAccessibleProperty property, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), property, gtk_label_get_text (label), -1);
}

static void
set_picture (MmCard *self, GtkWidget *picture)
{
  if (picture == NULL)
    return;

  gtk_widget_set_halign (picture, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (picture, GTK_ALIGN_CENTER);
  gtk_box_prepend (self->box, picture);
}

static void
set_vertical (MmCard *self, gboolean vertical)
{
  GtkLabel *labels[] = { self->title, self->subtitle };

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->box),
                                  vertical ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      gtk_label_set_xalign (labels[i], vertical ? 0.5F : 0);
      gtk_label_set_justify (labels[i], vertical ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
    }
}

static void
mm_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MmCard *self = MM_CARD (object);

  switch (id)
    {
    case PROP_TITLE:
      set_text (self, self->title, GTK_ACCESSIBLE_PROPERTY_LABEL, g_value_get_string (value));
      break;
    case PROP_SUBTITLE:
      set_text (self, self->subtitle, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                g_value_get_string (value));
      break;
    case PROP_PICTURE:
      set_picture (self, g_value_get_object (value));
      break;
    case PROP_ICON_NAME:
      set_picture (self, g_object_new (GTK_TYPE_IMAGE, "icon-name", g_value_get_string (value),
                                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
      break;
    case PROP_VERTICAL:
      set_vertical (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mm_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MM_TYPE_CARD);

  G_OBJECT_CLASS (mm_card_parent_class)->dispose (object);
}

static void
mm_card_class_init (MmCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = mm_card_set_property;
  object_class->dispose = mm_card_dispose;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, flags);
  properties[PROP_PICTURE] = g_param_spec_object ("picture", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_ICON_NAME] = g_param_spec_string ("icon-name", NULL, NULL, NULL, flags);
  properties[PROP_VERTICAL] = g_param_spec_boolean ("vertical", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, "/mm/widgets/mm-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MmCard, box);
  gtk_widget_class_bind_template_child (widget_class, MmCard, title);
  gtk_widget_class_bind_template_child (widget_class, MmCard, subtitle);
}

static void
mm_card_init (MmCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mm_card_new (const char *title,
             const char *subtitle,
             GtkWidget *picture,
             const char *detailed_action)
{
  GtkWidget *self =
      g_object_new (MM_TYPE_CARD, "title", title, "subtitle", subtitle, "picture", picture, NULL);

  if (detailed_action != NULL)
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (self), detailed_action);
  return self;
}
