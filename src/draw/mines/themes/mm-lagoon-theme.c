/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lagoon merges the covered cells into a sea that lies on sand. The coastline within a cell depends
 * only on the cell's eight neighbours, so it is built from the four quarter cells that meet at each
 * of its corners. All lengths are fractions of a cell. */

#include "mm-lagoon-theme.h"

#include <glib/gi18n.h>
#include <math.h>

#include "mm-glyphs.h"
#include "mm-symbols.h"

#define OUTER_RADIUS 0.3
#define INNER_RADIUS 0.2
#define LIP 0.1
#define SHALLOWS 0.13
#define SEAM_OPACITY 0.3

const MmBoardPalette mm_lagoon_light = {
  .ground = 0xfff9ec,
  .open = 0xfff9ec,
  .pressed = 0xcdebe6,
  .covered = 0x1796a3,
  .covered_end = 0x2660b4,
  .shadow = 0x134672,
  .hit = 0xc4261d,
  .numbers = { 0x1558c4, 0x17722f, 0xc4261d, 0x5b2fa8, 0x8f3d0b, 0x066c78, 0x1b2e3a, 0x5a6270 },
  .ink = 0x1b2e3a,
  .mine = 0x0b2236,
  .flag = 0xc4261d,
  .safe = 0x17722f,
  .risky = 0x8f3d0b,
  .deadly = 0xc4261d,
  .proof = 0x8a2bb8,
  .dots = 0xddcfb0,
  .tile = 0xffdf94,
  .tile_lip = 0xddae52,
  .safe_tile = 0xb9f2cb,
  .squares = { 0.2, 0.13 },
};

const MmBoardPalette mm_lagoon_dark = {
  .ground = 0x0e1720,
  .open = 0x0e1720,
  .pressed = 0x133242,
  .covered = 0x1c7686,
  .covered_end = 0x415fbe,
  .shadow = 0x16305a,
  .hit = 0xd02b22,
  .numbers = { 0x7db8ff, 0x6bdb8f, 0xff8a80, 0xc5a6ff, 0xf7b267, 0x5cd8df, 0xedf2f5, 0xa9b2c0 },
  .ink = 0xedf2f5,
  .mine = 0xedf2f5,
  .flag = 0xffd166,
  .safe = 0x8fe8b0,
  .risky = 0xffd166,
  .deadly = 0xff8a80,
  .proof = 0xe5a6ff,
  .dots = 0x2e3f51,
  .tile = 0x34475e,
  .tile_lip = 0x1e2b3b,
  .safe_tile = 0x8fe8b0,
  .squares = { 0.15, 0.08 },
};

/* A cell's corners are numbered clockwise from the top right. */
static const int corner_x[] = { 1, 1, 0, 0 };
static const int corner_y[] = { 0, 1, 1, 0 };

/* Returns a bit for each of the four cells at @corner that is water. They run clockwise about the
 * corner, and the cell itself comes first. */
static guint
get_water_at (MmBackground background, int corner)
{
  guint neighbors = (background.water | background.water << 8) >> (2 * corner);

  return (background.kind == MM_BACKGROUND_COVERED) | (neighbors & 7) << 1;
}

/* Adds the water of the quarter cell that runs from the origin to (@half, @half), widened by @grow.
 * The bits of @water stand for this cell and, in order, those to its left, top left and top. */
static void
add_quarter (cairo_t *cr, guint water, double half, double grow)
{
  double outer = 2 * half * OUTER_RADIUS;
  double inner = 2 * half * INNER_RADIUS;

  if (water == 0xe)
    {
      /* Sand that has water on both sides has a rounded corner. */
      cairo_move_to (cr, 0, 0);
      cairo_line_to (cr, inner, 0);
      cairo_arc_negative (cr, inner, inner, inner - grow, -G_PI / 2, -G_PI);
      cairo_line_to (cr, 0, inner);
    }
  else if ((water & 0xb) == 1)
    {
      /* So has water that has sand on both sides. */
      cairo_new_sub_path (cr);
      cairo_arc (cr, outer, outer, outer + grow, G_PI, 3 * G_PI / 2);
      cairo_line_to (cr, half, -grow);
      cairo_line_to (cr, half, half);
      cairo_line_to (cr, -grow, half);
    }
  else if (water & 1)
    {
      double left = water & 2 ? 0 : -grow;
      double top = water & 8 ? 0 : -grow;

      cairo_rectangle (cr, left, top, half - left, half - top);
    }
  cairo_close_path (cr);
}

/* Adds the water that lies within half a cell of this one, widened by @grow. */
static void
add_water (cairo_t *cr, MmBackground background, int size, double grow)
{
  for (int corner = 0; corner < 4; corner++)
    {
      guint water = get_water_at (background, corner);

      for (int quarter = 0; quarter < 4; quarter++)
        {
          cairo_save (cr);
          cairo_translate (cr, corner_x[corner] * size, corner_y[corner] * size);
          cairo_rotate (cr, (corner + quarter + 1) * G_PI / 2);
          add_quarter (cr, ((water | water << 4) >> quarter) & 0xf, size / 2.0, grow);
          cairo_restore (cr);
        }
    }
}

/* Draws what lies on the gradient: a pale square, a dark seam around it, and the lip. */
static void
draw_surface (const MmBoardPalette *palette, cairo_t *cr, MmBackground background, int size)
{
  double inset = MAX (1, floor (size * 0.05 + 0.4));

  mm_color_set_source (cr, palette->shadow, SEAM_OPACITY);
  cairo_paint (cr);

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  if (background.kind == MM_BACKGROUND_COVERED)
    {
      mm_glyph_add_box (cr, inset, inset, size - 2 * inset, size - 2 * inset, size * 0.2);
      mm_color_set_source (cr, 0xffffff, palette->squares[background.odd]);
      cairo_fill (cr);
    }

  cairo_rectangle (cr, 0, 0, size, size);
  cairo_translate (cr, 0, -round (size * LIP));
  add_water (cr, background, size, 0);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  mm_glyph_fill (cr, palette->shadow);
}

static void
draw_sand (const MmBoardPalette *palette, cairo_t *cr, MmBackground background, int size)
{
  mm_color_set_source (cr, palette->open, 1);
  cairo_paint (cr);

  if (background.kind == MM_BACKGROUND_PRESSED)
    mm_glyph_add_box (cr, 0, 0, size, size, size * INNER_RADIUS);
  add_water (cr, background, size, round (size * SHALLOWS));
  mm_glyph_fill (cr, palette->pressed);

  for (int corner = 0; corner < 4; corner++)
    {
      guint edges = ((background.edges | background.edges << 4) >> corner) & 3;
      double x = corner_x[corner] * size;
      double y = corner_y[corner] * size;

      if (edges == 3)
        {
          /* The shallows end at the board's edge, and would look square in its corners. */
          cairo_rectangle (cr, x - size * OUTER_RADIUS, y - size * OUTER_RADIUS,
                           2 * size * OUTER_RADIUS, 2 * size * OUTER_RADIUS);
          mm_glyph_fill (cr, palette->open);
        }
      else if (edges == 0 && get_water_at (background, corner) == 0)
        {
          cairo_arc (cr, x, y, MAX (1, size * 0.045), 0, 2 * G_PI);
          mm_glyph_fill (cr, palette->dots);
        }
    }
}

static void
draw_flat (const MmBoardPalette *palette, cairo_t *cr, MmBackground background, int size)
{
  if (background.kind == MM_BACKGROUND_COVERED)
    {
      cairo_rectangle (cr, 0, 0, size - 1, size - 1);
      mm_color_set_source (cr, 0xffffff, palette->squares[background.odd]);
      cairo_fill (cr);
      return;
    }

  cairo_rectangle (cr, 0, 0, size, size);
  mm_glyph_fill (cr, background.kind == MM_BACKGROUND_OPEN ? palette->open : palette->pressed);
}

static void
draw_background (const MmBoardStyle *style, cairo_t *cr, MmBackground background, int size)
{
  if (size < MM_MIN_DETAILED_CELL)
    {
      draw_flat (style->palette, cr, background, size);
      return;
    }

  draw_sand (style->palette, cr, background, size);

  cairo_push_group (cr);
  draw_surface (style->palette, cr, background, size);
  cairo_pop_group_to_source (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  add_water (cr, background, size, 0);
  cairo_fill (cr);
}

static void
draw_symbol (const MmBoardStyle *style, cairo_t *cr, MmSprite sprite, int size, double progress)
{
  if (sprite == MM_SPRITE_FLAG || sprite == MM_SPRITE_QUESTION || sprite == MM_SPRITE_WRONG_FLAG)
    mm_symbol_draw_tile (cr, size, style->palette->tile, style->palette->tile_lip);

  mm_symbol_draw (style, cr, sprite, size, progress);
}

const MmBoardTheme mm_lagoon_theme = {
  .id = "lagoon",
  .name = NC_("theme", "Lagoon"),
  .light = &mm_lagoon_light,
  .dark = &mm_lagoon_dark,
  .has_coastline = TRUE,
  .draw_background = draw_background,
  .draw_symbol = draw_symbol,
};
