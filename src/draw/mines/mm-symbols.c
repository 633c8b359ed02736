/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-symbols.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "mm-glyphs.h"

#define WHITE 0xffffff
#define SAFE_COLOR 0x8fe8b0
#define SAFE_LIP_COLOR 0x3e9e68
#define TICK_COLOR 0x0b4d27
#define STAR_LIP_COLOR 0x0e4640
#define DARK_MINE_COLOR 0x0b2236

#define MIN_SIZE_FOR_PERCENTAGE 14

static double
ease_out (double progress)
{
  return 1 - pow (1 - progress, 3);
}

/* Eases from 0 to 1 by way of a peak at 1.1. */
static double
overshoot (double progress)
{
  return 1 + 2.70158 * pow (progress - 1, 3) + 1.70158 * pow (progress - 1, 2);
}

gboolean
mm_symbol_scale (cairo_t *cr, int size, double factor)
{
  if (factor < 0.01)
    return FALSE;

  cairo_translate (cr, size * (1 - factor) / 2, size * (1 - factor) / 2);
  cairo_scale (cr, factor, factor);
  return TRUE;
}

void
mm_symbol_draw_tile (cairo_t *cr, int size, MmColor face, MmColor lip)
{
  gboolean flat = size < MM_MIN_DETAILED_CELL;
  double inset = round (size / 30.0);
  double side = size - 2 * inset;
  double depth = flat ? 0 : round (size * 0.08);
  double radius = flat ? 0 : size * 0.26;

  mm_glyph_add_box (cr, inset, inset + depth, side, side - depth, radius);
  mm_glyph_fill (cr, lip);
  mm_glyph_add_box (cr, inset, inset, side, side - depth, radius);
  mm_glyph_fill (cr, face);
  cairo_translate (cr, 0, -floor (depth / 2));
}

MmColor
mm_symbol_get_risk_color (int percent)
{
  if (percent == 0)
    return SAFE_COLOR;
  if (percent == 100)
    return MM_STAR_COLOR;

  return percent < 50 ? mm_color_mix (0x10344f, 0x6a2c86, percent / 50.0)
                      : mm_color_mix (0x6a2c86, 0xc4261d, percent / 50.0 - 1);
}

static void
write_percentage (cairo_t *cr, int size, int percent, gboolean exact)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Cantarell,Sans Bold");
  g_autofree char *text = g_strdup_printf (exact ? "%d" : "~%d", percent);
  PangoRectangle ink;

  pango_font_description_set_absolute_size (font, size * (exact ? 0.42 : 0.33) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  cairo_move_to (cr, round ((size - ink.width) / 2.0) - ink.x,
                 round ((size - ink.height) / 2.0) - ink.y);
  mm_color_set_source (cr, WHITE, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_probability (cairo_t *cr, MmSprite sprite, int size)
{
  int percent = mm_sprite_get_percentage (sprite);

  mm_glyph_disc (cr, size, size < 24 ? 0.44 : 0.4, mm_symbol_get_risk_color (percent));

  if (percent == 0 && mm_symbol_scale (cr, size, 0.85))
    mm_glyph_tick (cr, size, TICK_COLOR);
  else if (percent == 100 && mm_symbol_scale (cr, size, 0.85))
    mm_glyph_mine (cr, size, DARK_MINE_COLOR, MM_STAR_COLOR);
  else if (size >= MIN_SIZE_FOR_PERCENTAGE)
    write_percentage (cr, size, percent, sprite < MM_SPRITE_ESTIMATE);
}

static void
draw_star (cairo_t *cr, int size, double progress)
{
  mm_symbol_draw_tile (cr, size,
                       mm_color_mix (MM_STAR_COLOR, MM_STAR_TILE_COLOR, ease_out (progress)),
                       STAR_LIP_COLOR);
  if (mm_symbol_scale (cr, size, overshoot (progress) + 0.35 * sin (progress * G_PI)))
    mm_glyph_star (cr, size, (ease_out (progress) - 1) * G_PI / 2,
                   mm_color_mix (WHITE, MM_STAR_COLOR, progress));
}

void
mm_symbol_draw (const MmBoardStyle *style, cairo_t *cr, MmSprite sprite, int size, double progress)
{
  const MmBoardPalette *palette = style->palette;

  switch (sprite)
    {
    case MM_SPRITE_OPEN:
    case MM_SPRITE_COVERED:
    case MM_SPRITE_PRESSED:
      break;
    case MM_SPRITE_FLAG:
      mm_glyph_flag (cr, size, overshoot (progress), palette->flag, palette->ink);
      break;
    case MM_SPRITE_QUESTION:
      mm_glyph_question_mark (cr, size, palette->ink);
      break;
    case MM_SPRITE_MINE:
      if (mm_symbol_scale (cr, size, ease_out (progress)))
        mm_glyph_mine (cr, size, palette->mine,
                       mm_color_mix (palette->mine, palette->pressed, 0.7));
      break;
    case MM_SPRITE_HIT:
      mm_symbol_scale (cr, size, 0.4 + 0.6 * ease_out (progress));
      mm_glyph_burst (cr, size, palette->hit, palette->open);
      mm_symbol_scale (cr, size, 0.8);
      mm_glyph_mine (cr, size, WHITE, palette->hit);
      break;
    case MM_SPRITE_WRONG_FLAG:
      mm_glyph_flag (cr, size, 1, mm_color_mix (palette->ink, palette->open, 0.55),
                     mm_color_mix (palette->ink, palette->open, 0.25));
      mm_glyph_cross (cr, size, palette->deadly, palette->open);
      break;
    case MM_SPRITE_STAR:
      draw_star (cr, size, progress);
      break;
    case MM_SPRITE_SAFE:
      mm_symbol_draw_tile (cr, size, style->theme->has_coastline ? palette->safe_tile : SAFE_COLOR,
                           SAFE_LIP_COLOR);
      mm_glyph_tick (cr, size, TICK_COLOR);
      break;
    default:
      if (sprite >= MM_SPRITE_ODDS)
        {
          draw_probability (cr, sprite, size);
          break;
        }

      /* The outline keeps a number readable while its cell is still being uncovered. */
      if (progress < 1)
        mm_glyph_number_outline (cr, size, (int) sprite, palette->open);
      mm_glyph_number (cr, size, (int) sprite, palette->numbers[sprite - 1]);
    }
}
