/* SPDX-License-Identifier: GPL-3.0-or-later */

/* My Pictures draws the player's own pictures, and Lagoon wherever one is missing. */

#include <glib/gi18n.h>

#include "mm-glyphs.h"
#include "mm-lagoon-theme.h"
#include "mm-symbols.h"

/* Centres @picture in the cell, and either crops it to fill the cell or shows all of it. */
static void
draw_picture (cairo_t *cr, cairo_surface_t *picture, int size, gboolean crop)
{
  int width = cairo_image_surface_get_width (picture);
  int height = cairo_image_surface_get_height (picture);
  double scale = (double) size / (crop ? MIN (width, height) : MAX (width, height));

  cairo_translate (cr, (size - width * scale) / 2, (size - height * scale) / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_fill (cr);
}

static void
draw_background (const MmBoardStyle *style, cairo_t *cr, MmBackground background, int size)
{
  gboolean covered = background.kind == MM_BACKGROUND_COVERED;
  cairo_surface_t *picture = style->pictures[covered ? MM_PICTURE_COVERED : MM_PICTURE_OPEN];

  /* There is no sea to have a coastline when covered cells show a picture. */
  if (style->pictures[MM_PICTURE_COVERED] != NULL)
    background.water = 0;

  if (picture == NULL)
    {
      mm_lagoon_theme.draw_background (style, cr, background, size);
      return;
    }

  if (!covered)
    {
      mm_color_set_source (cr, style->palette->open, 1);
      cairo_paint (cr);
    }
  draw_picture (cr, picture, size, TRUE);
}

static cairo_surface_t *
find_picture (const MmBoardStyle *style, MmSprite sprite)
{
  switch (sprite)
    {
    case MM_SPRITE_FLAG:
    case MM_SPRITE_WRONG_FLAG:
      return style->pictures[MM_PICTURE_FLAG];
    case MM_SPRITE_QUESTION:
      return style->pictures[MM_PICTURE_QUESTION];
    case MM_SPRITE_MINE:
      return style->pictures[MM_PICTURE_MINE];
    case MM_SPRITE_HIT:
      return style->pictures[MM_PICTURE_HIT];
    default:
      return NULL;
    }
}

/* Tells whether @sprite would stand on a picture, whose colours might hide it. */
static gboolean
needs_backing (const MmBoardStyle *style, MmSprite sprite)
{
  if (sprite == MM_SPRITE_MINE)
    return style->pictures[MM_PICTURE_COVERED] != NULL;

  return sprite != MM_SPRITE_OPEN && mm_sprite_is_open (sprite) &&
         style->pictures[MM_PICTURE_OPEN] != NULL;
}

static void
draw_symbol (const MmBoardStyle *style, cairo_t *cr, MmSprite sprite, int size, double progress)
{
  cairo_surface_t *picture = find_picture (style, sprite);

  if (picture == NULL)
    {
      if (needs_backing (style, sprite) && (progress > 0 || sprite != MM_SPRITE_MINE))
        mm_glyph_disc (cr, size, 0.39, style->palette->open);
      mm_lagoon_theme.draw_symbol (style, cr, sprite, size, progress);
      return;
    }

  cairo_save (cr);
  if (mm_symbol_scale (cr, size, sprite == MM_SPRITE_MINE ? progress : 0.6 + 0.4 * progress))
    draw_picture (cr, picture, size, FALSE);
  cairo_restore (cr);

  if (sprite == MM_SPRITE_WRONG_FLAG)
    mm_glyph_cross (cr, size, style->palette->deadly, style->palette->open);
}

const MmBoardTheme mm_pictures_theme = {
  .id = "pictures",
  .name = NC_("theme", "My Pictures"),
  .light = &mm_lagoon_light,
  .dark = &mm_lagoon_dark,
  .has_coastline = TRUE,
  .draw_background = draw_background,
  .draw_symbol = draw_symbol,
};
