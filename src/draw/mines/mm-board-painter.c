/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The size of a cell decides how it is painted. Large cells are drawn as vectors. Medium cells are
 * copied from cached images. Tiny cells are plain colours, and a pixel is the mean of the cells
 * under it. The cost is linear in the number of pixels or of cells, whichever is greater. */

#include "mm-board-painter.h"

#include <string.h>

#define OPAQUE 0xff000000u

struct MmBoardPainter
{
  MmBoardStyle style;
  MmColor colors[MM_N_SPRITES];
  MmColor shades[MM_N_SHADES];
  double size;
  MmCellCache *cache; /* for that size, or NULL */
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
  int shade; /* of a span of columns, in the board's top row */
} Span;

MmBoardPainter *
mm_board_painter_new (const MmBoardStyle *style)
{
  MmBoardPainter *self = g_new0 (MmBoardPainter, 1);

  self->style = *style;
  for (int sprite = 0; sprite < MM_N_SPRITES; sprite++)
    self->colors[sprite] = mm_board_style_get_color (style, sprite);
  for (int shade = 0; shade < MM_N_SHADES; shade++)
    self->shades[shade] = mm_board_style_get_water (style, shade / (MM_N_SHADES - 1.0));

  return self;
}

void
mm_board_painter_free (MmBoardPainter *self)
{
  g_clear_pointer (&self->cache, mm_cell_cache_free);
  g_free (self);
}

/* Copies what shows of an image whose corner is at (@x, @y) on the canvas. */
static void
copy_image (const Canvas *canvas, const guint32 *image, int size, int x, int y)
{
  int left = MAX (x, 0);
  int top = MAX (y, 0);
  int rows = MIN (y + size, canvas->pixels.height) - top;
  gsize length = (MIN (x + size, canvas->pixels.width) - left) * sizeof (guint32);
  gsize stride = canvas->stride;
  guint32 *target = canvas->data + top * stride + left;
  const guint32 *source = image + (gsize) (top - y) * size + (left - x);

  for (; rows > 0; rows--, target += stride, source += size)
    memcpy (target, source, length);
}

/* Water reaches into an open cell only at a corner where all three neighbours are water. */
static gboolean
shows_water (MmBackground background)
{
  guint around = background.water | background.water << 8;

  return background.kind == MM_BACKGROUND_COVERED ||
         (around & around >> 1 & around >> 2 & 0x55) != 0;
}

static void
paint_images (MmBoardPainter *self,
              const MmSpriteBlock *block,
              const MmCellFrame *frames,
              const Canvas *canvas)
{
  const cairo_rectangle_int_t *cells = &block->cells;
  const cairo_rectangle_int_t *pixels = &canvas->pixels;
  int size = (int) self->size;
  int left = MAX (cells->x, pixels->x / size);
  int right = MIN (cells->x + cells->width, (pixels->x + pixels->width + size - 1) / size);
  int bottom = MIN (cells->y + cells->height, (pixels->y + pixels->height + size - 1) / size);
  g_autofree MmBackground *backgrounds =
      mm_sprite_block_list_backgrounds (block, &self->style, size);

  if (self->cache == NULL)
    self->cache = mm_cell_cache_new (&self->style, size);

  for (int y = MAX (cells->y, pixels->y / size); y < bottom; y++)
    for (int x = left; x < right; x++)
      {
        gsize index = (gsize) (y - cells->y) * cells->width + (x - cells->x);
        MmCellKey key = { .background = backgrounds[index], .sprite = block->sprites[index] };
        const guint32 *image;

        if (frames != NULL)
          key.frame = frames[index];
        if (frames != NULL && key.frame.effect == MM_EFFECT_NONE)
          continue;

        /* Cells that show no water share one image, wherever they lie in the gradient. */
        if (self->style.theme->has_coastline &&
            (shows_water (key.background) || key.frame.effect == MM_EFFECT_APPEAR))
          key.shade = mm_sprite_block_get_shade (block, x, y);

        image = mm_cell_cache_get (self->cache, key);
        if (image != NULL)
          copy_image (canvas, image, size, x * size - pixels->x, y * size - pixels->y);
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
paint_overview_row (MmBoardPainter *self,
                    const MmSpriteBlock *block,
                    const Span *columns,
                    int width,
                    Span rows,
                    guint32 *line)
{
  int shade = mm_sprite_block_get_shade (block, 0, block->cells.y + rows.first) -
              mm_sprite_block_get_shade (block, 0, 0);

  for (int x = 0; x < width;)
    {
      Span cells = columns[x];
      guint32 pixel;

      self->colors[MM_SPRITE_COVERED] = self->shades[shade + cells.shade];
      pixel = OPAQUE | average (self, block, cells, rows);
      do
        line[x++] = pixel;
      while (x < width && columns[x].first == cells.first);
    }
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
    {
      columns[x] = get_span (self->size, pixels->x + x, cells->x, cells->width);
      columns[x].shade = mm_sprite_block_get_shade (block, cells->x + columns[x].first, 0);
    }

  for (int y = 0; y < height && width > 0; y++)
    {
      Span rows = get_span (self->size, pixels->y + y, cells->y, cells->height);
      guint32 *line = canvas->data + y * canvas->stride;

      if (rows.first == above.first && rows.count == above.count)
        memcpy (line, line - canvas->stride, width * sizeof (guint32));
      else
        paint_overview_row (self, block, columns, width, rows, line);

      above = rows;
    }
}

void
mm_board_painter_paint (MmBoardPainter *self,
                        double size,
                        const MmSpriteBlock *block,
                        const MmCellFrame *frames,
                        cairo_surface_t *surface,
                        const cairo_rectangle_int_t *pixels)
{
  Canvas canvas = { .pixels = *pixels };

  if (cairo_surface_status (surface) != CAIRO_STATUS_SUCCESS)
    return;

  if (size != self->size)
    g_clear_pointer (&self->cache, mm_cell_cache_free);
  self->size = size;

  if (size > MM_MAX_CACHED_CELL)
    {
      cairo_t *cr = cairo_create (surface);

      cairo_translate (cr, -pixels->x, -pixels->y);
      mm_sprite_block_draw (block, &self->style, cr, (int) size);
      cairo_destroy (cr);
      return;
    }

  cairo_surface_flush (surface);
  canvas.data = (guint32 *) cairo_image_surface_get_data (surface);
  canvas.stride = cairo_image_surface_get_stride (surface) / sizeof (guint32);
  if (size >= MM_MIN_SYMBOL_CELL && size == floor (size))
    paint_images (self, block, frames, &canvas);
  else
    paint_overview (self, block, &canvas);
  cairo_surface_mark_dirty (surface);
}
