/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-sprite-block.h"

#include "mm-glyphs.h"

#define UPPER_CORNERS 0x82

/* Fills in which neighbours are water. @water has a border of one cell around the block's cells. */
static void
add_coastline (const MmSpriteBlock *self, const guint8 *water, MmBackground *background)
{
  gsize stride = self->cells.width + 2;

  for (int row = 0; row < self->cells.height; row++)
    {
      const guint8 *above = water + row * stride;
      const guint8 *level = above + stride;
      const guint8 *below = level + stride;
      int y = self->cells.y + row;

      for (int i = 0, x = self->cells.x; i < self->cells.width; i++, x++, background++)
        {
          background->water = above[i + 1] | above[i + 2] << 1 | level[i + 2] << 2 |
                              below[i + 2] << 3 | below[i + 1] << 4 | below[i] << 5 |
                              level[i] << 6 | above[i] << 7;

          /* Covered cells that differ only in their upper corners look the same. */
          if (level[i + 1])
            background->water &= ~UPPER_CORNERS;
          background->edges =
              (y == 0) | (x == self->columns - 1) << 1 | (y == self->rows - 1) << 2 | (x == 0) << 3;
        }
    }
}

MmBackground *
mm_sprite_block_list_backgrounds (const MmSpriteBlock *self, const MmBoardStyle *style, int size)
{
  const cairo_rectangle_int_t *cells = &self->cells;
  gboolean sea = style->theme->has_coastline;
  gsize stride = cells->width + 2;
  MmBackground *backgrounds = g_new (MmBackground, (gsize) cells->width * cells->height);
  g_autofree guint8 *water = g_malloc0 (stride * (cells->height + 2));
  guint8 kinds[MM_SPRITE_ODDS + 1];
  gsize index = 0;

  for (int sprite = 0; sprite <= MM_SPRITE_ODDS; sprite++)
    kinds[sprite] = mm_board_style_get_background (style, sprite);

  for (int y = 0; y < cells->height; y++)
    for (int x = 0; x < cells->width; x++, index++)
      {
        guint8 kind = kinds[MIN (self->sprites[index], MM_SPRITE_ODDS)];
        guint8 is_water = sea & (kind == MM_BACKGROUND_COVERED);

        backgrounds[index] =
            (MmBackground){ .kind = kind, .odd = is_water & (cells->x + x + cells->y + y) };
        water[(y + 1) * stride + x + 1] = is_water;
      }

  if (sea && size >= MM_MIN_DETAILED_CELL)
    add_coastline (self, water, backgrounds);

  return backgrounds;
}

static void
draw_cell (const MmBoardStyle *style,
           cairo_t *cr,
           MmSprite sprite,
           MmBackground background,
           MmColor water,
           int size)
{
  cairo_rectangle (cr, 0, 0, size, size);
  if (size < MM_MIN_SYMBOL_CELL)
    {
      mm_glyph_fill (cr, sprite == MM_SPRITE_COVERED ? water
                                                     : mm_board_style_get_color (style, sprite));
      return;
    }

  if (style->theme->has_coastline)
    {
      cairo_clip_preserve (cr);
      mm_glyph_fill (cr, water);
      cairo_push_group (cr);
      style->theme->draw_background (style, cr, background, size);
      cairo_pop_group_to_source (cr);
      cairo_paint (cr);
    }
  else
    {
      cairo_new_path (cr);
      style->theme->draw_background (style, cr, background, size);
    }

  style->theme->draw_symbol (style, cr, sprite, size, 1);
}

void
mm_sprite_block_draw (const MmSpriteBlock *self, const MmBoardStyle *style, cairo_t *cr, int size)
{
  const cairo_rectangle_int_t *cells = &self->cells;
  g_autofree MmBackground *backgrounds = mm_sprite_block_list_backgrounds (self, style, size);
  gsize index = 0;
  double left;
  double top;
  double right;
  double bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  for (int y = cells->y; y < cells->y + cells->height; y++)
    for (int x = cells->x; x < cells->x + cells->width; x++, index++)
      {
        double position = mm_sprite_block_get_shade (self, x, y) / (MM_N_SHADES - 1.0);

        if ((x + 1.0) * size <= left || x >= right / size || (y + 1.0) * size <= top ||
            y >= bottom / size)
          continue;

        cairo_save (cr);
        cairo_translate (cr, (double) x * size, (double) y * size);
        draw_cell (style, cr, self->sprites[index], backgrounds[index],
                   mm_board_style_get_water (style, position), size);
        cairo_restore (cr);
      }
}
