/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-sprite.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "mm-glyphs.h"

#define BLACK 0x000000
#define WHITE 0xffffff
#define DARK_INK 0x1c2028
#define BLAST 0xffc83c
#define MIN_SIZE_FOR_ODDS 14

/* The part of a cell that its tile covers. */
typedef struct
{
  int start;
  int extent;
  double radius;
} Face;

typedef struct
{
  MmColor light;
  MmColor middle;
  MmColor shadow;
} Shades;

MmSprite
mm_sprite_for_probability (double probability, gboolean exact)
{
  int percent = (int) lround (probability * 100);

  if (exact && (probability <= 0 || probability >= 1))
    return MM_SPRITE_ODDS + percent;

  return (exact ? MM_SPRITE_ODDS : MM_SPRITE_ESTIMATE) + CLAMP (percent, 1, 99);
}

/* Returns the width of the line of ground between two tiles. */
static int
get_gap (const MmBoardPalette *palette, int size)
{
  if (palette->style == MM_TILE_STYLE_CLASSIC)
    return 1 + size / 48;

  return size < 22 ? 1 : 2 * (1 + size / 64);
}

double
mm_sprite_get_radius (const MmBoardPalette *palette, int size)
{
  return palette->style == MM_TILE_STYLE_CLASSIC || size < 10 ? 0 : size * 0.13;
}

static Face
get_face (const MmBoardPalette *palette, int size)
{
  return (Face){ get_gap (palette, size) / 2, size - get_gap (palette, size),
                 mm_sprite_get_radius (palette, size) };
}

static void
draw_flat (cairo_t *cr, Face face, MmColor color)
{
  mm_glyph_add_box (cr, face.start, face.start, face.extent, face.extent, face.radius);
  mm_color_set_source (cr, color, 1);
  cairo_fill (cr);
}

/* Draws a rounded tile that stands on a darker lip, and returns the lip's height. */
static int
draw_rounded (cairo_t *cr, Face face, Shades shades)
{
  int lip = (int) lround (face.extent * 0.06);
  cairo_pattern_t *gradient = cairo_pattern_create_linear (0, 0, 0, face.extent);

  draw_flat (cr, face, shades.shadow);

  mm_color_add_stop (gradient, 0, shades.light);
  mm_color_add_stop (gradient, 1, shades.middle);
  mm_glyph_add_box (cr, face.start, face.start, face.extent, face.extent - lip, face.radius);
  cairo_set_source (cr, gradient);
  cairo_fill (cr);
  cairo_pattern_destroy (gradient);

  return lip;
}

static void
draw_bevel (cairo_t *cr, int size, Shades shades)
{
  int edge = MAX (1, (int) lround (size * 0.1));

  draw_flat (cr, (Face){ 0, size, 0 }, shades.shadow);

  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, size, 0);
  cairo_line_to (cr, 0, size);
  mm_color_set_source (cr, shades.light, 1);
  cairo_fill (cr);

  draw_flat (cr, (Face){ edge, size - 2 * edge, 0 }, shades.middle);
}

/* Draws a covered tile, and moves the origin so that a glyph is centred on its top. */
static void
draw_raised (cairo_t *cr, const MmBoardPalette *palette, int size, Shades shades)
{
  if (palette->style == MM_TILE_STYLE_CLASSIC)
    {
      draw_bevel (cr, size, shades);
    }
  else
    {
      int lift = draw_rounded (cr, get_face (palette, size), shades) / 2;

      cairo_translate (cr, 0, -lift);
    }
}

static void
write_percentage (cairo_t *cr, int size, int percent, gboolean exact, MmColor color)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Cantarell,Sans Bold");
  g_autofree char *text = g_strdup_printf (exact ? "%d" : "~%d", percent);
  PangoRectangle ink;

  pango_font_description_set_absolute_size (font, size * (exact ? 0.46 : 0.36) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  cairo_move_to (cr, round ((size - ink.width) / 2.0) - ink.x,
                 round ((size - ink.height) / 2.0) - ink.y);
  mm_color_set_source (cr, color, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

int
mm_sprite_get_percentage (MmSprite sprite)
{
  return (int) sprite - (sprite < MM_SPRITE_ESTIMATE ? MM_SPRITE_ODDS : MM_SPRITE_ESTIMATE);
}

static void
draw_odds (cairo_t *cr, const MmBoardPalette *palette, MmSprite sprite, int size)
{
  int percent = mm_sprite_get_percentage (sprite);
  MmColor tint = mm_sprite_get_color (palette, sprite);

  draw_raised (
      cr, palette, size,
      (Shades){ mm_color_mix (tint, WHITE, 0.08), tint, mm_color_mix (tint, BLACK, 0.22) });

  if (percent == 0)
    mm_glyph_tick (cr, size, DARK_INK);
  else if (percent == 100)
    mm_glyph_mine (cr, size, DARK_INK, tint);
  else if (size >= MIN_SIZE_FOR_ODDS)
    write_percentage (cr, size, percent, sprite < MM_SPRITE_ESTIMATE, palette->ink);
}

static void
draw_covered (cairo_t *cr, const MmBoardPalette *palette, MmSprite sprite, int size)
{
  draw_raised (cr, palette, size, (Shades){ palette->light, palette->covered, palette->shadow });

  if (sprite == MM_SPRITE_FLAG)
    mm_glyph_flag (cr, size, palette->flag, palette->ink);
  else if (sprite == MM_SPRITE_QUESTION)
    mm_glyph_question_mark (cr, size, palette->ink);
}

static void
draw_open (cairo_t *cr, const MmBoardPalette *palette, MmSprite sprite, int size)
{
  MmColor color = sprite == MM_SPRITE_HIT       ? palette->hit
                  : sprite == MM_SPRITE_PRESSED ? palette->pressed
                                                : palette->open;

  draw_flat (cr, get_face (palette, size), color);

  if (sprite > MM_SPRITE_OPEN && sprite < MM_SPRITE_COVERED)
    {
      mm_glyph_number (cr, size, (int) sprite, palette->numbers[sprite - 1]);
    }
  else if (sprite == MM_SPRITE_MINE)
    {
      mm_glyph_mine (cr, size, palette->ink, color);
    }
  else if (sprite == MM_SPRITE_HIT)
    {
      mm_glyph_blast (cr, size, BLAST);
      mm_glyph_mine (cr, size, DARK_INK, WHITE);
    }
  else if (sprite == MM_SPRITE_WRONG_FLAG)
    {
      mm_glyph_flag (cr, size, mm_color_mix (palette->ink, color, 0.55),
                     mm_color_mix (palette->ink, color, 0.25));
      mm_glyph_cross (cr, size, palette->deadly, color);
    }
}

void
mm_sprite_draw (cairo_t *cr, const MmBoardPalette *palette, MmSprite sprite, int size)
{
  cairo_save (cr);
  draw_flat (cr, (Face){ 0, size, 0 }, palette->ground);

  if (sprite >= MM_SPRITE_ODDS)
    draw_odds (cr, palette, sprite, size);
  else if (sprite == MM_SPRITE_COVERED || sprite == MM_SPRITE_FLAG || sprite == MM_SPRITE_QUESTION)
    draw_covered (cr, palette, sprite, size);
  else
    draw_open (cr, palette, sprite, size);

  cairo_restore (cr);
}

MmColor
mm_sprite_get_color (const MmBoardPalette *palette, MmSprite sprite)
{
  /* Without its bevel, a classic tile is too like an open cell. */
  MmColor covered = palette->style == MM_TILE_STYLE_CLASSIC
                        ? mm_color_mix (palette->covered, 0x808080, 0.6)
                        : palette->covered;

  if (sprite >= MM_SPRITE_ODDS)
    return mm_board_palette_risk (palette, mm_sprite_get_percentage (sprite) / 100.0);

  switch (sprite)
    {
    case MM_SPRITE_OPEN:
      return palette->open;
    case MM_SPRITE_COVERED:
      return covered;
    case MM_SPRITE_FLAG:
      return palette->flag;
    case MM_SPRITE_QUESTION:
      return mm_color_mix (covered, palette->ink, 0.4);
    case MM_SPRITE_PRESSED:
      return palette->pressed;
    case MM_SPRITE_MINE:
      return palette->ink;
    case MM_SPRITE_HIT:
      return palette->hit;
    case MM_SPRITE_WRONG_FLAG:
      return mm_color_mix (palette->open, palette->deadly, 0.5);
    default:
      return mm_color_mix (palette->open, palette->numbers[sprite - 1], 0.45);
    }
}
