/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-board-picture.h"

#include <string.h>

#include "mm-board-painter.h"

#define PRINT_UNITS 64      /* a cell's side while it is drawn for print */
#define MAX_PRINT_CELL 42.0 /* points */
#define MAX_PRINT_VECTORS 10000
#define PRINT_PIXELS 3000

void
mm_board_picture_draw (cairo_t *cr,
                       const MmBoardStyle *style,
                       const char *const *rows,
                       int n_rows,
                       int size)
{
  static const char symbols[] = "012345678#F?_*@XSv"; /* in the order of MmSprite */
  int columns = (int) strlen (rows[0]);
  g_autofree guint8 *sprites = g_malloc ((gsize) columns * n_rows);

  for (int y = 0; y < n_rows; y++)
    for (int x = 0; x < columns; x++)
      sprites[y * columns + x] = strcspn (symbols, (char[]){ rows[y][x], '\0' });

  mm_sprite_block_draw (&(MmSpriteBlock){ { 0, 0, columns, n_rows }, sprites, columns, n_rows },
                        style, cr, size);
}

/* A million sprites as vectors would make a file that no printer takes. */
static void
print_as_image (const MmSpriteBlock *block, cairo_t *cr, const MmBoardStyle *style, double cell)
{
  const cairo_rectangle_int_t *cells = &block->cells;
  int size = MAX (1, PRINT_PIXELS / MAX (cells->width, cells->height));
  cairo_rectangle_int_t pixels = { cells->x * size, cells->y * size, cells->width * size,
                                   cells->height * size };
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels.width, pixels.height);
  g_autoptr (MmBoardPainter) painter = mm_board_painter_new (style);

  mm_board_painter_paint (painter, size, block, NULL, image, &pixels);
  cairo_scale (cr, cell / size, cell / size);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

void
mm_sprite_block_print (const MmSpriteBlock *board, cairo_t *cr, double width, double height)
{
  MmBoardStyle style = mm_board_style_get (&mm_paper_theme, MM_THEME_LIGHT, NULL);
  const cairo_rectangle_int_t *cells = &board->cells;
  MmSpriteBlock block = { *cells, board->sprites, cells->width, cells->height };
  double cell = MIN (MIN (width / cells->width, height / cells->height), MAX_PRINT_CELL);

  cairo_save (cr);
  cairo_translate (cr, (width - cell * cells->width) / 2, 0);
  if (cells->width * cells->height > MAX_PRINT_VECTORS)
    {
      print_as_image (&block, cr, &style, cell);
    }
  else
    {
      cairo_translate (cr, -cell * cells->x, -cell * cells->y);
      cairo_scale (cr, cell / PRINT_UNITS, cell / PRINT_UNITS);
      mm_sprite_block_draw (&block, &style, cr, PRINT_UNITS);
    }
  cairo_restore (cr);
}
