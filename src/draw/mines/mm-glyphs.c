/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-glyphs.h"

#include <math.h>

/* Each digit is an SVG path to stroke, 100 units high, with its origin in the middle. */
static const char *const digits[] = {
  "M -20 -31 L 8 -50 L 8 50",
  "M -29 -29 C -25 -44 -14 -51 0 -51 C 17 -51 29 -40 29 -24 C 29 -11 21 -2 9 10 L -29 50 L 31 50",
  "M -28 -37 C -22 -47 -11 -51 -1 -51 C 15 -51 27 -42 27 -27 C 27 -12 14 -3 -5 -3 "
  "C 17 -3 31 6 31 23 C 31 41 16 51 -1 51 C -13 51 -24 46 -30 36",
  "M 18 50 L 18 -50 L 14 -50 L -36 25 L 36 25",
  "M 26 -50 L -20 -50 L -25 -4 C -18 -10 -9 -13 1 -13 C 19 -13 31 0 31 18 C 31 38 17 51 -1 51 "
  "C -13 51 -23 46 -29 37",
  "M 23 -46 C 17 -50 11 -51 4 -51 C -19 -51 -32 -29 -32 5 L -32 19 C -32 38 -18 51 0 51 "
  "C 18 51 32 38 32 19 C 32 1 19 -12 1 -12 C -17 -12 -32 1 -32 19",
  "M -30 -50 L 31 -50 L -10 50",
  "M 0 -4 C -16 -4 -27 -13 -27 -27 C -27 -42 -15 -51 0 -51 C 15 -51 27 -42 27 -27 "
  "C 27 -13 16 -4 0 -4 C -19 -4 -32 7 -32 23 C -32 41 -18 51 0 51 C 18 51 32 41 32 23 "
  "C 32 7 19 -4 0 -4",
};

static const char question_mark[] =
    "M -27 -31 C -23 -45 -13 -51 0 -51 C 16 -51 28 -42 28 -27 C 28 -6 0 -8 0 14 M 0 50 L 0 51";

static const char cross[] = "M 24 24 L 76 76 M 76 24 L 24 76";
static const char tick[] = "M -44 4 L -14 36 L 46 -36";

/* The pennant has its origin at the top of the pole, in a cell 100 units wide. */
static const char pennant[] = "M 0 2 C 13 -3 20 12 42 15 C 29 30 15 25 0 34";

/* Adds @path, made of M, L and C commands, scaled by @scale about (@x, @y). */
static void
add_path (cairo_t *cr, const char *path, double x, double y, double scale)
{
  while (*path != '\0')
    {
      char command = *path++;
      double at[6] = { 0 };

      for (int i = 0; i < (command == 'C' ? 6 : 2); i++)
        {
          char *end;

          at[i] = (i % 2 == 0 ? x : y) + scale * g_ascii_strtod (path, &end);
          path = *end == ' ' ? end + 1 : end;
        }

      if (command == 'M')
        cairo_move_to (cr, at[0], at[1]);
      else if (command == 'L')
        cairo_line_to (cr, at[0], at[1]);
      else
        cairo_curve_to (cr, at[0], at[1], at[2], at[3], at[4], at[5]);
    }
}

static void
stroke (cairo_t *cr, double width, MmColor color)
{
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  mm_color_set_source (cr, color, 1);
  cairo_stroke (cr);
}

void
mm_glyph_fill (cairo_t *cr, MmColor color)
{
  mm_color_set_source (cr, color, 1);
  cairo_fill (cr);
}

/* Returns a whole width, about @share of @size, that can be centred in it on whole units. */
static double
centred_width (int size, double share)
{
  return fmax (size - 2 * round (size * (1 - share) / 2), 1);
}

static void
write_character (cairo_t *cr, int size, const char *path, double extra_pen, MmColor color)
{
  /* Small cells give more of themselves to the character. */
  double height = centred_width (size, size < 14 ? 0.72 : size < 20 ? 0.6 : 0.52);
  double pen = MAX (1, round (height * 0.2 + 0.1));
  double scale = (height - pen) / 100;
  double stem = round (size / 2.0 + 8 * scale - pen / 2) + pen / 2;

  add_path (cr, path, stem - 8 * scale, size / 2.0, scale);
  stroke (cr, pen + extra_pen, color);
}

void
mm_glyph_number (cairo_t *cr, int size, int number, MmColor color)
{
  g_return_if_fail (number >= 1 && number <= 8);

  write_character (cr, size, digits[number - 1], 0, color);
}

void
mm_glyph_number_outline (cairo_t *cr, int size, int number, MmColor color)
{
  g_return_if_fail (number >= 1 && number <= 8);

  write_character (cr, size, digits[number - 1], size * 0.16, color);
}

void
mm_glyph_question_mark (cairo_t *cr, int size, MmColor color)
{
  write_character (cr, size, question_mark, 0, color);
}

void
mm_glyph_tick (cairo_t *cr, int size, MmColor color)
{
  add_path (cr, tick, size / 2.0, size / 2.0, size * 0.0042);
  stroke (cr, MAX (1, size * 0.11), color);
}

void
mm_glyph_flag (cairo_t *cr, int size, double unfurled, MmColor cloth, MmColor pole)
{
  double thickness = MAX (1, round (size * 0.06));
  double left = round (size * 0.31);
  double top = round (size * 0.22);
  double bottom = round (size * 0.79);
  double foot = MAX (1, round (size * 0.08));

  cairo_save (cr);
  cairo_translate (cr, left + thickness, top);
  cairo_scale (cr, MAX (unfurled, 0.01), 1);
  add_path (cr, pennant, 0, 0, size / 100.0);
  mm_glyph_fill (cr, cloth);
  cairo_restore (cr);

  mm_glyph_add_box (cr, left, top, thickness, bottom - top, thickness / 2);
  mm_glyph_add_box (cr, left - foot, bottom - thickness, thickness + 2 * foot, thickness,
                    thickness / 2);
  mm_glyph_fill (cr, pole);
}

static void
add_disc (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

void
mm_glyph_mine (cairo_t *cr, int size, MmColor color, MmColor glint)
{
  double centre = size / 2.0;

  for (int spike = 0; spike < 4; spike++)
    {
      double reach = size * (spike % 2 == 0 ? 0.29 : 0.275);
      double dx = reach * cos (spike * G_PI / 4);
      double dy = reach * sin (spike * G_PI / 4);

      cairo_move_to (cr, centre - dx, centre - dy);
      cairo_line_to (cr, centre + dx, centre + dy);
    }
  stroke (cr, centred_width (size, 0.075), color);

  add_disc (cr, centre, centre, size * 0.225);
  mm_glyph_fill (cr, color);
  add_disc (cr, size * 0.425, size * 0.425, size * 0.055);
  mm_glyph_fill (cr, glint);
}

void
mm_glyph_disc (cairo_t *cr, int size, double radius, MmColor color)
{
  add_disc (cr, size / 2.0, size / 2.0, size * radius);
  mm_glyph_fill (cr, color);
}

/* Adds a star whose radii are fractions of @size. With no @turn, one of its points is upright. */
static void
add_star (cairo_t *cr, int size, int points, double outer, double inner, double turn)
{
  cairo_new_sub_path (cr);
  for (int corner = 0; corner < 2 * points; corner++)
    {
      double angle = turn + corner * G_PI / points;
      double reach = size * (corner % 2 == 0 ? outer : inner);

      cairo_line_to (cr, size / 2.0 + reach * sin (angle), size / 2.0 - reach * cos (angle));
    }
  cairo_close_path (cr);
}

void
mm_glyph_burst (cairo_t *cr, int size, MmColor color, MmColor halo)
{
  add_star (cr, size, 10, 0.48, 0.35, G_PI / 10);
  stroke (cr, size * 0.08, halo);
  add_star (cr, size, 10, 0.5, 0.35, G_PI / 10);
  mm_glyph_fill (cr, color);
}

void
mm_glyph_star (cairo_t *cr, int size, double turn, MmColor color)
{
  add_star (cr, size, 5, 0.3, 0.145, turn);
  mm_color_set_source (cr, color, 1);
  cairo_fill_preserve (cr);
  stroke (cr, size * 0.05, color);
}

void
mm_glyph_cross (cairo_t *cr, int size, MmColor color, MmColor halo)
{
  add_path (cr, cross, 0, 0, size / 100.0);
  stroke (cr, size * 0.12, halo);
  add_path (cr, cross, 0, 0, size / 100.0);
  stroke (cr, MAX (1, size * 0.075), color);
}

void
mm_glyph_add_box (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI / 2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI / 2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI / 2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI / 2);
  cairo_close_path (cr);
}
