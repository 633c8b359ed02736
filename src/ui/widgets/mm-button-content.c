/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-button-content.h"

#include "mm-layout-util.h"

/* The space before the icon and after the label, when both show. */
#define PADDING 5
#define SPACING 7

struct _MmButtonContent
{
  GtkWidget parent_instance;

  GtkWidget *icon;
  GtkWidget *label;
  gboolean compact;
};

enum
{
  PROP_ICON_NAME = 1,
  PROP_LABEL,
  PROP_COMPACT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (MmButtonContent, mm_button_content, GTK_TYPE_WIDGET)

static void
name_button (MmButtonContent *self)
{
  GtkWidget *button = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_BUTTON);

  if (button != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_label_get_text (GTK_LABEL (self->label)), -1);
}

static int
get_full_width (MmButtonContent *self)
{
  return 2 * PADDING + mm_widget_get_min_width (self->icon) + SPACING +
         mm_widget_get_min_width (self->label);
}

static void
mm_button_content_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  MmButtonContent *self = MM_BUTTON_CONTENT (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural =
        MAX (mm_widget_get_min_height (self->icon, -1), mm_widget_get_min_height (self->label, -1));
  else
    {
      *minimum = mm_widget_get_min_width (self->icon);
      *natural = self->compact ? *minimum : get_full_width (self);
    }
}

static void
mm_button_content_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MmButtonContent *self = MM_BUTTON_CONTENT (widget);
  int spare = width - get_full_width (self);
  int icon_width = mm_widget_get_min_width (self->icon);
  int x = spare >= 0 ? spare / 2 + PADDING : (width - icon_width) / 2;

  gtk_widget_set_child_visible (self->label, spare >= 0);
  mm_widget_place (self->icon, (GtkAllocation){ .x = x, .height = height });
  mm_widget_place (self->label, (GtkAllocation){ .x = x + icon_width + SPACING, .height = height });
}

static void
mm_button_content_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mm_button_content_parent_class)->root (widget);
  name_button (MM_BUTTON_CONTENT (widget));
}

static void
mm_button_content_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MmButtonContent *self = MM_BUTTON_CONTENT (object);

  switch (id)
    {
    case PROP_ICON_NAME:
      gtk_image_set_from_icon_name (GTK_IMAGE (self->icon), g_value_get_string (value));
      break;
    case PROP_LABEL:
      gtk_label_set_text (GTK_LABEL (self->label), g_value_get_string (value));
      name_button (self);
      break;
    case PROP_COMPACT:
      self->compact = g_value_get_boolean (value);
      gtk_widget_queue_resize (GTK_WIDGET (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mm_button_content_dispose (GObject *object)
{
  MmButtonContent *self = MM_BUTTON_CONTENT (object);

  g_clear_pointer (&self->icon, gtk_widget_unparent);
  g_clear_pointer (&self->label, gtk_widget_unparent);

  G_OBJECT_CLASS (mm_button_content_parent_class)->dispose (object);
}

static void
mm_button_content_class_init (MmButtonContentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = mm_button_content_set_property;
  object_class->dispose = mm_button_content_dispose;
  widget_class->measure = mm_button_content_measure;
  widget_class->size_allocate = mm_button_content_size_allocate;
  widget_class->root = mm_button_content_root;

  properties[PROP_ICON_NAME] = g_param_spec_string ("icon-name", NULL, NULL, NULL, flags);
  properties[PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, NULL, flags);
  properties[PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "mmbuttoncontent");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_button_content_init (MmButtonContent *self)
{
  self->icon =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->label = gtk_label_new (NULL);
  gtk_widget_set_parent (self->icon, GTK_WIDGET (self));
  gtk_widget_set_parent (self->label, GTK_WIDGET (self));
}
