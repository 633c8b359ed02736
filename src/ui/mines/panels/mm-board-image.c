/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-image.h"

#include <math.h>

#include "mm-board-picture.h"
#include "mm-board.h"
#include "mm-settings.h"
#include "mm-style.h"

#define MINIATURE_SEED 3
#define MAX_ROWS_CELL 24

/* The cleared area of a miniature reaches this share of the way from the middle to the edges. */
#define CLEARED_RADIUS 0.5

static MmBoardStyle
get_style (GtkDrawingArea *area)
{
  g_autofree char *id = g_settings_get_string (mm_settings_get (), "tile-style");

  return mm_board_style_get (mm_board_theme_find (id), mm_style_get_theme (GTK_WIDGET (area)),
                             NULL);
}

static void
draw_sprite (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer sprite)
{
  MmBoardStyle style = get_style (area);

  mm_board_style_draw_icon (&style, cr, GPOINTER_TO_INT (sprite), MIN (width, height));
}

/* The board is drawn at a size that has all of the theme's detail, and then scaled down. */
static void
draw_miniature (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const char *const *rows = data;
  MmBoardStyle style = get_style (area);
  int n_rows = (int) g_strv_length (data);
  int full_width = (int) strlen (rows[0]) * MM_MIN_DETAILED_CELL;
  int full_height = n_rows * MM_MIN_DETAILED_CELL;
  double scale = MIN ((double) width / full_width, (double) height / full_height);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, full_width, full_height);
  cairo_t *image_cr = cairo_create (image);

  mm_board_picture_draw (image_cr, &style, rows, n_rows, MM_MIN_DETAILED_CELL);
  cairo_destroy (image_cr);

  cairo_translate (cr, round ((width - full_width * scale) / 2),
                   round ((height - full_height * scale) / 2));
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

static void
draw_rows (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const char *const *rows = data;
  MmBoardStyle style = get_style (area);
  int n_rows = (int) g_strv_length (data);
  int n_columns = (int) strlen (rows[0]);
  int size = MIN (MIN (width / n_columns, height / n_rows), MAX_ROWS_CELL);
  int left = (width - n_columns * size) / 2;
  int top = (height - n_rows * size) / 2;

  cairo_translate (cr, left, top);
  mm_board_picture_draw (cr, &style, rows, n_rows, size);
}

/* Returns the rows of a board whose middle has been cleared. Its numbers would be too small to
 * read, so they are left out. */
static GStrv
create_rows (MmBoardSize size)
{
  MmCell middle = { size.width / 2, size.height / 2 };
  GStrv rows = g_new0 (char *, size.height + 1);
  g_autoptr (MmLayout) layout = NULL;
  g_autoptr (MmBoard) board = NULL;
  MmRandom random;

  mm_random_init (&random, MINIATURE_SEED, 0);
  layout = mm_layout_new_random (size, MM_RULE_OPENING, middle, &random);
  board = mm_board_new_for_layout (layout);
  for (int y = 0; y < size.height; y++)
    for (int x = 0; x < size.width; x++)
      if (hypot (2.0 * (x - middle.x) / size.width, 2.0 * (y - middle.y) / size.height) <
              CLEARED_RADIUS &&
          !mm_layout_has_mine (layout, (MmCell){ x, y }))
        mm_board_reveal (board, (MmCell){ x, y });

  for (int y = 0; y < size.height; y++)
    {
      rows[y] = g_strnfill (size.width, '#');
      for (int x = 0; x < size.width; x++)
        if (mm_tile_is_number (mm_board_get_tile (board, (MmCell){ x, y })))
          rows[y][x] = '0';
    }

  return rows;
}

static GtkWidget *
create_area (int width,
             int height,
             GtkDrawingAreaDrawFunc draw,
             gpointer data,
             GDestroyNotify free_data)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                  height, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, data, free_data);
  g_signal_connect_object (mm_settings_get (), "changed::tile-style",
                           G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);

  return area;
}

GtkWidget *
mm_board_image_new_for_sprite (MmSprite sprite, int size)
{
  return create_area (size, size, draw_sprite, GINT_TO_POINTER (sprite), NULL);
}

GtkWidget *
mm_board_image_new_for_size (MmBoardSize size, int width, int height)
{
  return create_area (width, height, draw_miniature, create_rows (size),
                      (GDestroyNotify) g_strfreev);
}

GtkWidget *
mm_board_image_new_for_rows (GStrv rows, int width, int height)
{
  return create_area (width, height, draw_rows, rows, (GDestroyNotify) g_strfreev);
}
