/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The size of a cell decides how it is painted. Large cells are drawn as vectors. Medium cells are
 * copied from cached images. Tiny cells are plain colours, and a pixel is the mean of the cells
 * under it. The cost is linear in the number of pixels or of cells, whichever is greater. */

#include "mm-board-painter.h"

#include <string.h>

#define MIN_SPRITE 7
#define MAX_SPRITE 128
#define OPAQUE 0xff000000u

#define PRINT_UNITS 64      /* a cell's side while it is drawn for print */
#define MAX_PRINT_CELL 42.0 /* points */
#define MAX_PRINT_VECTORS 10000
#define PRINT_PIXELS 3000

struct MmBoardPainter
{
  const MmBoardPalette *palette;
  double size;
  MmColor colors[MM_N_SPRITES];
  cairo_surface_t *images[MM_N_SPRITES];
};

/* The image that is being painted. */
typedef struct
{
  guint32 *data;
  gsize stride; /* in pixels */
  cairo_rectangle_int_t pixels;
} Canvas;

/* The cells of a block that lie under one pixel, along one axis. */
typedef struct
{
  int first;
  int count;
} Span;

MmBoardPainter *
mm_board_painter_new (void)
{
  return g_new0 (MmBoardPainter, 1);
}

static void
drop_images (MmBoardPainter *self)
{
  for (int sprite = 0; sprite < MM_N_SPRITES; sprite++)
    g_clear_pointer (&self->images[sprite], cairo_surface_destroy);
}

void
mm_board_painter_free (MmBoardPainter *self)
{
  drop_images (self);
  g_free (self);
}

static void
prepare (MmBoardPainter *self, const MmBoardPalette *palette, double size)
{
  if (self->palette == palette && self->size == size)
    return;

  drop_images (self);
  self->palette = palette;
  self->size = size;
  for (int sprite = 0; sprite < MM_N_SPRITES; sprite++)
    self->colors[sprite] = mm_sprite_get_color (palette, sprite);
}

/* Returns NULL if Cairo has no memory for it. */
static const guint32 *
get_image (MmBoardPainter *self, MmSprite sprite, int size)
{
  if (G_UNLIKELY (self->images[sprite] == NULL))
    {
      cairo_t *cr;

      self->images[sprite] = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
      cr = cairo_create (self->images[sprite]);
      mm_sprite_draw (cr, self->palette, sprite, size);
      cairo_destroy (cr);
      cairo_surface_flush (self->images[sprite]);
    }

  return (const guint32 *) cairo_image_surface_get_data (self->images[sprite]);
}

/* Copies what shows of a sprite whose corner is at (@x, @y) on the canvas. */
static void
copy_image (const Canvas *canvas, const guint32 *image, int size, int x, int y)
{
  int left = MAX (x, 0);
  int right = MIN (x + size, canvas->pixels.width);
  int bottom = MIN (y + size, canvas->pixels.height);

  if (image == NULL)
    return;

  for (int row = MAX (y, 0); row < bottom && left < right; row++)
    memcpy (canvas->data + row * canvas->stride + left,
            image + (gsize) (row - y) * size + (left - x), (right - left) * sizeof (guint32));
}

static void
paint_sprites (MmBoardPainter *self, const MmSpriteBlock *block, const Canvas *canvas)
{
  const cairo_rectangle_int_t *cells = &block->cells;
  const guint8 *sprite = block->sprites;
  int size = (int) self->size;

  for (int y = cells->y; y < cells->y + cells->height; y++)
    for (int x = cells->x; x < cells->x + cells->width; x++)
      copy_image (canvas, get_image (self, *sprite++, size), size, x * size - canvas->pixels.x,
                  y * size - canvas->pixels.y);
}

static void
draw_vectors (cairo_t *cr, const MmBoardPalette *palette, int size, const MmSpriteBlock *block)
{
  const cairo_rectangle_int_t *cells = &block->cells;
  const guint8 *sprite = block->sprites;

  for (int y = cells->y; y < cells->y + cells->height; y++)
    for (int x = cells->x; x < cells->x + cells->width; x++)
      {
        cairo_save (cr);
        cairo_translate (cr, (double) x * size, (double) y * size);
        mm_sprite_draw (cr, palette, *sprite++, size);
        cairo_restore (cr);
      }
}

static Span
get_span (double size, int pixel, int first_cell, int n_cells)
{
  MmPitch pitch = { size, size };
  int first = CLAMP (mm_pitch_index (pitch, pixel) - first_cell, 0, n_cells - 1);
  int end = size < 1 ? mm_pitch_index (pitch, pixel + 1) - first_cell : 0;

  return (Span){ first, CLAMP (end, first + 1, n_cells) - first };
}

static MmColor
average (const MmBoardPainter *self, const MmSpriteBlock *block, Span columns, Span rows)
{
  const guint8 *sprites = block->sprites + (gsize) rows.first * block->cells.width + columns.first;
  guint count = columns.count * rows.count;
  guint red = 0;
  guint green = 0;
  guint blue = 0;

  if (count <= 1)
    return self->colors[*sprites];

  for (int y = 0; y < rows.count; y++, sprites += block->cells.width)
    for (int x = 0; x < columns.count; x++)
      {
        MmColor color = self->colors[sprites[x]];

        red += color >> 16;
        green += (color >> 8) & 0xff;
        blue += color & 0xff;
      }

  return (red / count) << 16 | (green / count) << 8 | blue / count;
}

static void
paint_overview (MmBoardPainter *self, const MmSpriteBlock *block, const Canvas *canvas)
{
  const cairo_rectangle_int_t *cells = &block->cells;
  const cairo_rectangle_int_t *pixels = &canvas->pixels;
  MmPitch pitch = { self->size, self->size };
  int width = MIN (pixels->width, mm_pitch_offset (pitch, cells->x + cells->width) - pixels->x);
  int height = MIN (pixels->height, mm_pitch_offset (pitch, cells->y + cells->height) - pixels->y);
  g_autofree Span *columns = g_new (Span, pixels->width);
  Span above = { -1, 0 };

  for (int x = 0; x < width; x++)
    columns[x] = get_span (self->size, pixels->x + x, cells->x, cells->width);

  for (int y = 0; y < height && width > 0; y++)
    {
      Span rows = get_span (self->size, pixels->y + y, cells->y, cells->height);
      guint32 *line = canvas->data + y * canvas->stride;

      if (rows.first == above.first && rows.count == above.count)
        memcpy (line, line - canvas->stride, width * sizeof (guint32));
      else
        for (int x = 0; x < width; x++)
          line[x] = OPAQUE | average (self, block, columns[x], rows);

      above = rows;
    }
}

void
mm_board_painter_paint (MmBoardPainter *self,
                        const MmBoardPalette *palette,
                        double size,
                        const MmSpriteBlock *block,
                        cairo_surface_t *surface,
                        const cairo_rectangle_int_t *pixels)
{
  Canvas canvas = { .pixels = *pixels };

  if (cairo_surface_status (surface) != CAIRO_STATUS_SUCCESS)
    return;

  if (size > MAX_SPRITE)
    {
      cairo_t *cr = cairo_create (surface);

      cairo_translate (cr, -pixels->x, -pixels->y);
      draw_vectors (cr, palette, (int) size, block);
      cairo_destroy (cr);
      return;
    }

  prepare (self, palette, size);
  cairo_surface_flush (surface);
  canvas.data = (guint32 *) cairo_image_surface_get_data (surface);
  canvas.stride = cairo_image_surface_get_stride (surface) / sizeof (guint32);
  if (size >= MIN_SPRITE && size == floor (size))
    paint_sprites (self, block, &canvas);
  else
    paint_overview (self, block, &canvas);
  cairo_surface_mark_dirty (surface);
}

/* A million sprites as vectors would make a file that no printer takes. */
static void
print_as_image (const MmSpriteBlock *block, cairo_t *cr, const MmBoardPalette *palette, double cell)
{
  const cairo_rectangle_int_t *cells = &block->cells;
  int size = MAX (1, PRINT_PIXELS / MAX (cells->width, cells->height));
  cairo_rectangle_int_t pixels = { cells->x * size, cells->y * size, cells->width * size,
                                   cells->height * size };
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels.width, pixels.height);
  g_autoptr (MmBoardPainter) painter = mm_board_painter_new ();

  mm_board_painter_paint (painter, palette, size, block, image, &pixels);
  cairo_scale (cr, cell / size, cell / size);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

void
mm_sprite_block_print (const MmSpriteBlock *block, cairo_t *cr, double width, double height)
{
  const MmBoardPalette *palette = mm_board_palette_get (MM_THEME_LIGHT, MM_TILE_STYLE_MODERN);
  const cairo_rectangle_int_t *cells = &block->cells;
  double cell = MIN (MIN (width / cells->width, height / cells->height), MAX_PRINT_CELL);

  cairo_save (cr);
  cairo_translate (cr, (width - cell * cells->width) / 2, 0);
  if (cells->width * cells->height > MAX_PRINT_VECTORS)
    {
      print_as_image (block, cr, palette, cell);
    }
  else
    {
      cairo_translate (cr, -cell * cells->x, -cell * cells->y);
      cairo_scale (cr, cell / PRINT_UNITS, cell / PRINT_UNITS);
      draw_vectors (cr, palette, PRINT_UNITS, block);
    }
  cairo_restore (cr);
}
