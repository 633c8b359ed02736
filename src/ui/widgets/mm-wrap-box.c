/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-wrap-box.h"

#include "mm-layout-util.h"

#define SPACING 8

struct _MmWrapBox
{
  GtkWidget parent_instance;
};

/* The children from @first up to, but not including, @end. */
typedef struct
{
  GtkWidget *first;
  GtkWidget *end;
  int count;
  int width;
  int height;
} Line;

G_DEFINE_FINAL_TYPE (MmWrapBox, mm_wrap_box, GTK_TYPE_WIDGET)

/* Returns the longest line that starts at @first and fits @width. */
static Line
fill_line (GtkWidget *first, int width)
{
  Line line = { .first = first };

  for (line.end = first; line.end != NULL; line.end = gtk_widget_get_next_sibling (line.end))
    {
      int needed =
          (line.count > 0 ? SPACING : 0) + MIN (mm_widget_get_natural_width (line.end), width);

      if (!gtk_widget_should_layout (line.end))
        continue;
      if (line.count > 0 && needed > width - line.width)
        break;

      line.count++;
      line.width += needed;
      line.height = MAX (line.height, mm_widget_get_min_height (line.end, needed));
    }

  return line;
}

static GtkSizeRequestMode
mm_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mm_wrap_box_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (widget);
  int width = for_size >= 0 ? for_size : G_MAXINT;

  *minimum = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      for (GtkWidget *child = first; child != NULL; child = gtk_widget_get_next_sibling (child))
        *minimum = MAX (*minimum, mm_widget_get_min_width (child));
      *natural = fill_line (first, G_MAXINT).width;
      return;
    }

  for (Line line = fill_line (first, width); line.count > 0; line = fill_line (line.end, width))
    *minimum += (line.first != first ? SPACING : 0) + line.height;
  *natural = *minimum;
}

static void
allocate_line (Line line, int y, int width)
{
  int x = 0;

  for (GtkWidget *child = line.first; line.count > 0; child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      {
        int extra = (width - line.width) / line.count--;
        int child_width = MIN (mm_widget_get_natural_width (child), width) + extra;

        mm_widget_place (child, (GtkAllocation){ x, y, child_width, line.height });
        x += child_width + SPACING;
        line.width += extra;
      }
}

static void
mm_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (widget);
  int y = 0;

  for (Line line = fill_line (first, width); line.count > 0; line = fill_line (line.end, width))
    {
      allocate_line (line, y, width);
      y += line.height + SPACING;
    }
}

static void
mm_wrap_box_dispose (GObject *object)
{
  mm_wrap_box_remove_all (MM_WRAP_BOX (object));

  G_OBJECT_CLASS (mm_wrap_box_parent_class)->dispose (object);
}

static void
mm_wrap_box_class_init (MmWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mm_wrap_box_dispose;
  widget_class->get_request_mode = mm_wrap_box_get_request_mode;
  widget_class->measure = mm_wrap_box_measure;
  widget_class->size_allocate = mm_wrap_box_size_allocate;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_wrap_box_init (MmWrapBox *self)
{
}

void
mm_wrap_box_append (MmWrapBox *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}

void
mm_wrap_box_remove_all (MmWrapBox *self)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
}
