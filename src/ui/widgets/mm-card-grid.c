/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-card-grid.h"

#include "mm-layout-util.h"

#define GAP 10

struct _MmCardGrid
{
  GtkWidget parent_instance;

  int column_width;
};

G_DEFINE_FINAL_TYPE (MmCardGrid, mm_card_grid, GTK_TYPE_WIDGET)

static int
get_least_column_width (MmCardGrid *self)
{
  int width = self->column_width;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    width = MAX (width, mm_widget_get_min_width (child));

  return width;
}

/* Returns the height of the rows at @width, and with @allocate puts the children there. */
static int
arrange (MmCardGrid *self, int width, gboolean allocate)
{
  int least = get_least_column_width (self);
  int n_columns = MAX ((width + GAP) / (least + GAP), 1);
  int pitch = MAX ((width + GAP) / n_columns, least + GAP);
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self));
  int y = 0;

  while (child != NULL)
    {
      GtkWidget *first = child;
      int height = 0;

      for (int i = 0; i < n_columns && child != NULL; i++)
        {
          height = MAX (height, mm_widget_get_min_height (child, pitch - GAP));
          child = gtk_widget_get_next_sibling (child);
        }

      for (int x = 0; allocate && first != child; x += pitch)
        {
          mm_widget_place (first, (GtkAllocation){ x, y, pitch - GAP, height });
          first = gtk_widget_get_next_sibling (first);
        }

      y += height + GAP;
    }

  return MAX (y - GAP, 0);
}

static GtkSizeRequestMode
mm_card_grid_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mm_card_grid_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  MmCardGrid *self = MM_CARD_GRID (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = get_least_column_width (self);
  else
    *minimum = *natural = arrange (self, for_size < 0 ? G_MAXINT16 : for_size, FALSE);
}

static void
mm_card_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  arrange (MM_CARD_GRID (widget), width, TRUE);
}

static void
mm_card_grid_dispose (GObject *object)
{
  mm_card_grid_remove_all (MM_CARD_GRID (object));

  G_OBJECT_CLASS (mm_card_grid_parent_class)->dispose (object);
}

static void
mm_card_grid_class_init (MmCardGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_card_grid_dispose;
  widget_class->get_request_mode = mm_card_grid_get_request_mode;
  widget_class->measure = mm_card_grid_measure;
  widget_class->size_allocate = mm_card_grid_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_card_grid_init (MmCardGrid *self)
{
}

MmCardGrid *
mm_card_grid_new (const char *name, int column_width)
{
  MmCardGrid *self = g_object_new (MM_TYPE_CARD_GRID, NULL);

  self->column_width = column_width;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return self;
}

void
mm_card_grid_append (MmCardGrid *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}

void
mm_card_grid_remove_all (MmCardGrid *self)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL;)
    gtk_widget_unparent (child);
}
