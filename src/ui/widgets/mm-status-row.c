/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-status-row.h"

#include "mm-figure.h"
#include "mm-label-text.h"
#include "mm-layout-util.h"

#define SPACING 12

/* The room for the title and the room that the figures may grow into, in multiples of the font's
 * size. The buttons do not depend on the title's text, so they stay in place during a game. */
#define MIN_TITLE_WIDTH 5.5
#define USUAL_TITLE_WIDTH 11
#define USUAL_FIGURES_WIDTH 15

struct _MmStatusRow
{
  GtkWidget parent_instance;

  GtkWidget *titles;
  GtkWidget *title;
  GtkWidget *subtitle;
  GtkWidget *figures;
  GtkWidget *buttons;
};

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MmStatusRow,
                               mm_status_row,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  MmStatusRow *self = MM_STATUS_ROW (buildable);

  gtk_box_append (GTK_BOX (MM_IS_FIGURE (child) ? self->figures : self->buttons),
                  GTK_WIDGET (child));
}

static void
buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = add_child;
}

static GtkWidget *
add_box (MmStatusRow *self, GtkOrientation orientation, int spacing)
{
  GtkWidget *box = gtk_box_new (orientation, spacing);

  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  gtk_widget_set_parent (box, GTK_WIDGET (self));
  return box;
}

static GtkWidget *
add_label (MmStatusRow *self, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "visible", FALSE, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (self->titles), label);
  return label;
}

/* The titles are left out, so that a subtitle that appears does not move the grid. The style sheet
 * gives the row enough height for them. */
static void
mm_status_row_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  MmStatusRow *self = MM_STATUS_ROW (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = MAX (mm_widget_get_min_height (self->figures, -1),
                    mm_widget_get_min_height (self->buttons, -1));
  else
    *minimum =
        mm_widget_get_min_width (self->figures) + SPACING + mm_widget_get_min_width (self->buttons);
  *natural = *minimum;
}

static void
mm_status_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MmStatusRow *self = MM_STATUS_ROW (widget);
  double em = mm_widget_get_font_size (widget);
  int figures = mm_widget_get_natural_width (self->figures);
  int figures_room = MAX (figures, (int) (USUAL_FIGURES_WIDTH * em)) + 2 * SPACING;
  int buttons = mm_widget_get_natural_width (self->buttons);
  gboolean has_title;
  int x = 0;

  if (width < USUAL_TITLE_WIDTH * em + figures_room + buttons)
    buttons = mm_widget_get_min_width (self->buttons);
  figures = MIN (figures, width - buttons - SPACING);

  has_title = width >= MIN_TITLE_WIDTH * em + figures_room + buttons;
  if (has_title)
    x = MIN (MAX ((width - figures) / 2, mm_widget_get_natural_width (self->titles) + SPACING),
             width - buttons - SPACING - figures);

  gtk_widget_set_child_visible (self->titles, has_title);
  mm_widget_place (self->titles, (GtkAllocation){ 0, 0, x - SPACING, height });
  mm_widget_place (self->figures, (GtkAllocation){ x, 0, figures, height });
  mm_widget_place (self->buttons, (GtkAllocation){ width - buttons, 0, buttons, height });
}

static void
mm_status_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MmStatusRow *self = MM_STATUS_ROW (object);

  switch (id)
    {
    case PROP_TITLE:
      mm_label_show_text (self->title, g_value_get_string (value));
      break;
    case PROP_SUBTITLE:
      mm_label_show_text (self->subtitle, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mm_status_row_dispose (GObject *object)
{
  MmStatusRow *self = MM_STATUS_ROW (object);

  g_clear_pointer (&self->titles, gtk_widget_unparent);
  g_clear_pointer (&self->figures, gtk_widget_unparent);
  g_clear_pointer (&self->buttons, gtk_widget_unparent);

  G_OBJECT_CLASS (mm_status_row_parent_class)->dispose (object);
}

static void
mm_status_row_class_init (MmStatusRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = mm_status_row_set_property;
  object_class->dispose = mm_status_row_dispose;
  widget_class->measure = mm_status_row_measure;
  widget_class->size_allocate = mm_status_row_size_allocate;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "mmstatusrow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_status_row_init (MmStatusRow *self)
{
  self->titles = add_box (self, GTK_ORIENTATION_VERTICAL, 0);
  self->figures = add_box (self, GTK_ORIENTATION_HORIZONTAL, 20);
  self->buttons = add_box (self, GTK_ORIENTATION_HORIZONTAL, 8);
  self->title = add_label (self, "title");
  self->subtitle = add_label (self, "detail");
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
}

void
mm_status_row_set_title (MmStatusRow *self, const char *title, const char *subtitle)
{
  mm_label_show_text (self->title, title);
  mm_label_show_text (self->subtitle, subtitle);
}
