/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-thumbnail.h"

#include "mm-board-picture.h"
#include "mm-glyphs.h"
#include "mm-style.h"
#include "mm-tile-pictures.h"

#define MARGIN 3

typedef struct
{
  const MmBoardTheme *theme;
  const char *const *rows;
  int n_columns;
  int n_rows;
} Thumbnail;

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Thumbnail *self = data;
  MmTheme variant = mm_style_get_theme (GTK_WIDGET (area));
  gboolean dark = variant == MM_THEME_DARK || variant == MM_THEME_HIGH_CONTRAST_DARK;
  MmBoardStyle style = mm_tile_pictures_get_style (mm_tile_pictures_get_default (), self->theme,
                                                   dark ? MM_THEME_DARK : MM_THEME_LIGHT);
  int size = MIN ((width - 2 * MARGIN) / self->n_columns, (height - 2 * MARGIN) / self->n_rows);
  int left = (width - size * self->n_columns) / 2;
  int top = (height - size * self->n_rows) / 2;

  cairo_translate (cr, left, top);
  mm_glyph_add_box (cr, 0.5 - MARGIN, 0.5 - MARGIN, size * self->n_columns + 2 * MARGIN - 1,
                    size * self->n_rows + 2 * MARGIN - 1, 2 * MARGIN + 2);
  mm_color_set_source (cr, style.palette->ground, 1);
  cairo_fill_preserve (cr);
  mm_color_set_source (cr, style.palette->ink, 0.15);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  mm_board_picture_draw (cr, &style, self->rows, self->n_rows, size);
}

static GtkWidget *
create_thumbnail (const MmBoardTheme *theme, const char *const *rows, int cell_size)
{
  Thumbnail thumbnail = { .theme = theme,
                          .rows = rows,
                          .n_columns = (int) strlen (rows[0]),
                          .n_rows = (int) g_strv_length ((char **) rows) };
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_set_size_request (area, thumbnail.n_columns * MM_MIN_DETAILED_CELL + 2 * MARGIN,
                               thumbnail.n_rows * cell_size + 2 * MARGIN);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw,
                                  g_memdup2 (&thumbnail, sizeof thumbnail), g_free);
  g_signal_connect_object (mm_tile_pictures_get_default (), "changed",
                           G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);

  return area;
}

GtkWidget *
mm_board_thumbnail_button_new (GType type,
                               const char *name,
                               const MmBoardTheme *theme,
                               const char *const *rows,
                               int cell_size)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *button = g_object_new (type, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), create_thumbnail (theme, rows, cell_size));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  return button;
}
