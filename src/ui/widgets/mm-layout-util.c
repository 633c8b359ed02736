/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-layout-util.h"

static GtkRequestedSize
measure (GtkWidget *widget, GtkOrientation orientation, int width)
{
  GtkRequestedSize size = { .data = widget };

  gtk_widget_measure (widget, orientation,
                      width < 0 ? -1 : MAX (width, mm_widget_get_min_width (widget)),
                      &size.minimum_size, &size.natural_size, NULL, NULL);
  return size;
}

int
mm_widget_get_min_width (GtkWidget *widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

int
mm_widget_get_natural_width (GtkWidget *widget)
{
  return measure (widget, GTK_ORIENTATION_HORIZONTAL, -1).natural_size;
}

int
mm_widget_get_min_height (GtkWidget *widget, int width)
{
  return measure (widget, GTK_ORIENTATION_VERTICAL, width).minimum_size;
}

int
mm_widget_get_natural_height (GtkWidget *widget, int width)
{
  return measure (widget, GTK_ORIENTATION_VERTICAL, width).natural_size;
}

void
mm_widget_place (GtkWidget *child, GtkAllocation area)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  if (!gtk_widget_should_layout (child))
    return;

  area.width = MAX (area.width, mm_widget_get_min_width (child));
  area.height = MAX (area.height, mm_widget_get_min_height (child, area.width));
  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    area.x = gtk_widget_get_width (parent) - area.x - area.width;
  gtk_widget_size_allocate (child, &area, -1);
}

void
mm_widget_keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    mm_widget_keep_left_to_right (child);
}

double
mm_widget_get_font_size (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  double size = pango_units_to_double (pango_font_description_get_size (font));

  return pango_font_description_get_size_is_absolute (font) ? size : size * 96 / 72;
}
